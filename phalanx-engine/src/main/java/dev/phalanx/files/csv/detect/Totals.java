package dev.phalanx.files.csv.detect;

import dev.phalanx.data.Batch;
import dev.phalanx.data.TextColumn;
import dev.phalanx.files.csv.scan.Layout;
import dev.phalanx.files.csv.scan.RecordBoundaries;
import dev.phalanx.files.csv.scan.Records;
import dev.phalanx.files.csv.scan.Tail;
import dev.phalanx.runtime.BoundedCache;
import dev.phalanx.runtime.Cancellation;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Knows a row of totals by its arithmetic, whatever its label. Small numbers add up by chance, so
 * each sign for or against changes the odds, and only long odds count. The file is read for this
 * only if the row stands out from those just above it.
 */
final class Totals {
  private static final BoundedCache<Layout, Boolean> KNOWN = new BoundedCache<>(1 << 22);
  private static final int SPREADSHEET_ROWS = 1 << 20;
  private static final double CONVINCING_ODDS = 64;
  private static final double ODDS_OF_LABEL = 32;

  /** Against totals, for each number that is no sum. It may still be an average or a year. */
  private static final double ODDS_OF_OTHER_NUMBER = 4;

  private static final Pattern ROW_NUMBER = Pattern.compile("\\d{1,18}");
  private static final Pattern SUMMING_WORD =
      Pattern.compile(
          "(?iU)total|totaal|gesamt|\\b(all|alle|overall|sum|summ?[ae]|somme|razem|итого|всего)\\b|合計|合计|总计");

  private final Layout above;
  private final List<List<String>> near;
  private final List<String> last;
  private final List<ColumnSum> sums;

  /**
   * Takes the layout of all rows but the last, and the fields of the last few, that one included.
   */
  Totals(Layout above, List<List<String>> lastRows) {
    this.above = above;
    last = lastRows.getLast();
    near =
        lastRows.subList(0, lastRows.size() - 1).stream()
            .filter(row -> row.size() >= last.size())
            .filter(row -> !row.stream().allMatch(String::isBlank))
            .filter(row -> above.captions().stream().noneMatch(caption -> caption.has(row)))
            .toList();
    // The decimal character is not settled yet, so each field is added up with both.
    sums =
        IntStream.range(0, Math.min(last.size(), above.width()))
            .boxed()
            .flatMap(field ->
                Stream.of(false, true)
                    .flatMap(comma -> ColumnSum.toward(last.get(field), field, comma).stream()))
            .toList();
  }

  boolean areInLastRow(Cancellation cancellation) {
    Optional<Boolean> known = KNOWN.get(above);
    if (known.isPresent()) {
      return known.get();
    }
    boolean isSettled = above.file().data().isSettled();
    boolean found =
        !isNumberedNext()
            && isWorthAdding()
            && addUp(cancellation)
            && (hasLabel() || !hasKey())
            && odds() >= CONVINCING_ODDS;
    if (isSettled) {
      KNOWN.put(above, found, 1000 + 64L * above.width());
    }
    return found;
  }

  /** Totals do not take the next id, or the next year. */
  private boolean isNumberedNext() {
    if (near.isEmpty()) {
      return false;
    }
    String previous = near.getLast().getFirst().strip();
    return ROW_NUMBER.matcher(previous).matches()
        && last.getFirst().strip().equals(Long.toString(Long.parseLong(previous) + 1));
  }

  /** Whether the row starts with a date, or a number that is no sum, as the rows of a series do. */
  private boolean hasKey() {
    return !HeaderSigns.isMissing(last.getFirst(), "")
        && !Classifier.isWord(last.getFirst())
        && sums.stream().noneMatch(sum -> sum.field() == 0 && sum.matches());
  }

  private boolean isWorthAdding() {
    long bytes = above.end() - above.firstRecord();
    // The first rows, by which the others are estimated, tend to be the shortest.
    if (sums.isEmpty() || bytes / above.recordBytes() > 2L * SPREADSHEET_ROWS) {
      return false;
    }
    for (ColumnSum sum : sums) {
      near.forEach(row -> sum.add(row.get(sum.field())));
    }
    return bytes <= Tail.BYTES
        || 4 * sums.stream().filter(ColumnSum::standsOut).count() >= sums.size()
        || hasLabel()
        || IntStream.range(0, last.size()).anyMatch(this::isOnlyBlank);
  }

  /** Returns false as soon as it is clear that there are no totals. */
  private boolean addUp(Cancellation cancellation) {
    sums.forEach(ColumnSum::clear);
    RecordBoundaries boundaries = RecordBoundaries.of(above);
    long rows = 0;
    try (Records records = new Records(above, boundaries, cancellation)) {
      for (int granule = 0; granule < boundaries.granules(); granule++) {
        records.start(granule);
        while (records.next(Batch.MAX_ROWS)) {
          sums.forEach(sum -> add(records, sum));
          rows += records.count();
          if (rows > SPREADSHEET_ROWS || sums.stream().allMatch(ColumnSum::isOvershot)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private void add(Records records, ColumnSum sum) {
    for (int record = 0; record < records.count() && !sum.isOvershot(); record++) {
      long slice = records.scanner().fields()[record * above.width() + sum.field()];
      sum.add(records.scanner().bytes(), TextColumn.start(slice), TextColumn.end(slice));
    }
  }

  private double odds() {
    Map<Integer, List<ColumnSum>> byField =
        sums.stream().collect(Collectors.groupingBy(ColumnSum::field));
    double odds = hasLabel() ? ODDS_OF_LABEL : 1;
    double ofCounting = 1;
    for (Collection<ColumnSum> readings : byField.values()) {
      Optional<ColumnSum> match = readings.stream().filter(ColumnSum::matches).findFirst();
      if (match.isEmpty()) {
        odds /= ODDS_OF_OTHER_NUMBER;
      } else if (match.get().isCounting()) {
        ofCounting = Math.max(ofCounting, match.get().odds());
      } else {
        odds *= match.get().odds();
      }
    }
    return odds * ofCounting;
  }

  /** Whether the row alone lacks a first field, speaks of a sum, or has a word below numbers. */
  private boolean hasLabel() {
    return isOnlyBlank(0)
        || (Classifier.isWord(last.getFirst())
            && !HeaderSigns.isMissing(last.getFirst(), "")
            && fieldsAbove(0).noneMatch(Classifier::isWord))
        || IntStream.range(0, last.size())
            .anyMatch(field ->
                SUMMING_WORD.matcher(last.get(field)).find()
                    && fieldsAbove(field).noneMatch(SUMMING_WORD.asPredicate()));
  }

  private boolean isOnlyBlank(int field) {
    return last.get(field).isBlank() && fieldsAbove(field).noneMatch(String::isBlank);
  }

  private Stream<String> fieldsAbove(int field) {
    return near.stream().map(row -> row.get(field));
  }
}
