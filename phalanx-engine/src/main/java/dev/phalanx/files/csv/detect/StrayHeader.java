package dev.phalanx.files.csv.detect;

import dev.phalanx.files.ColumnNames;
import dev.phalanx.files.csv.CsvOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Notices a header that has other names than the columns which are loaded, and so is no match. */
record StrayHeader(List<String> columns, FirstRecords sample, CsvOptions options) {
  private static final int FEWEST_CODES = 3;

  /** Whether the first line is too much like a header, or a title above one, to be loaded. */
  boolean isEvident() {
    return namesColumn()
        || (sample.lines().size() > 1 && HeaderSigns.hasTimesAsNames(sample.lines(), 0))
        || isTitle()
        || (first().hasOnlyWords()
            && (HeaderSigns.namesTypedColumn(sample.lines(), 0, options.nullText())
                || fields().anyMatch(this::isAboveCodes)
                || fields().filter(this::sharesWordWithColumn).count() > 1));
  }

  /** A row that is mostly NULL looks like a title, but has others of its kind below it. */
  private boolean isTitle() {
    int header = Heading.of(sample, options).line();
    return header > 0
        && sample.lines().stream()
            .skip(header)
            .noneMatch(line -> line.values() > 0 && line.values() <= first().values());
  }

  /** Among values, a name counts only in its own column. A single letter is as likely a value. */
  private boolean namesColumn() {
    ColumnNames names = new ColumnNames(columns);
    return fields()
        .filter(field -> name(field).strip().length() > 1)
        .anyMatch(field ->
            names
                    .positionOf(name(field))
                    .filter(column -> column == field || first().hasOnlyWords())
                    .isPresent()
                && below(field).noneMatch(name(field)::equals));
  }

  /** As {@code Mail} is above addresses, or {@code Part} above {@code A-17}. */
  private boolean isAboveCodes(int field) {
    return !isCode(name(field))
        && below(field).count() >= FEWEST_CODES
        && below(field).allMatch(StrayHeader::isCode);
  }

  /** As {@code Customer name} does with CUST_NAME. */
  private boolean sharesWordWithColumn(int field) {
    Set<String> shared =
        field < columns.size() ? words(columns.get(field)).collect(Collectors.toSet()) : Set.of();
    return words(name(field)).anyMatch(shared::contains)
        && below(field).flatMap(StrayHeader::words).noneMatch(shared::contains);
  }

  private FirstRecords.Line first() {
    return sample.lines().getFirst();
  }

  private IntStream fields() {
    return IntStream.range(0, first().width()).filter(field -> isPresent(name(field)));
  }

  private String name(int field) {
    return first().fields().get(field);
  }

  private Stream<String> below(int field) {
    return sample.lines().stream()
        .skip(1)
        .filter(line -> field < line.width())
        .map(line -> line.fields().get(field))
        .filter(this::isPresent);
  }

  private boolean isPresent(String value) {
    return !HeaderSigns.isMissing(value, options.nullText());
  }

  private static boolean isCode(String value) {
    return value.chars().anyMatch(each -> each == '@' || Character.isDigit(each));
  }

  private static Stream<String> words(String name) {
    return Arrays.stream(ColumnNames.key(name).split(" "));
  }
}
