package dev.phalanx.files.csv;

import dev.phalanx.data.SqlType;
import dev.phalanx.files.ColumnNames;
import dev.phalanx.files.FileSource;
import dev.phalanx.files.ReadRequest;
import dev.phalanx.files.csv.detect.ColumnProfile;
import dev.phalanx.files.csv.detect.Sniffer;
import dev.phalanx.files.csv.detect.Survey;
import dev.phalanx.files.csv.scan.CsvFile;
import dev.phalanx.files.csv.scan.Layout;
import dev.phalanx.files.csv.scan.RecordBoundaries;
import dev.phalanx.files.csv.value.Clues;
import dev.phalanx.files.csv.value.Spelling;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.ColumnStatistics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes the source for files that give their columns' names, and whose values give their types. */
final class InferredColumns {
  /** The values of a record may take this much, whatever its columns turn out to be. */
  private static final long VALUE_BYTES = 8 << 20;

  private final CsvOptions options;
  private final Cancellation cancellation;
  private final int threads;
  private final List<String> names = new ArrayList<>();
  private final List<ColumnProfile> profiles = new ArrayList<>();

  /** For each file, the field that holds each column known up to that file. */
  private final List<List<Integer>> fields = new ArrayList<>();

  /** What is kept of one file's survey: its rows by granule, and its clues by column. */
  private record Findings(List<Long> rows, List<Integer> clues) {}

  InferredColumns(ReadRequest request, CsvOptions options) {
    this.options = options;
    cancellation = request.context().cancellation();
    threads = request.threads();
  }

  FileSource sourceOf(List<CsvFile> files) {
    Layout.Rules rules = options.rules(VALUE_BYTES);
    List<Layout> layouts =
        files.stream()
            .flatMap(file ->
                new Sniffer(file, options, rules, List.of(), Set.of()).read(cancellation).stream())
            .map(Sniffer.Top::layout)
            .toList();
    if (layouts.isEmpty()) {
      throw CsvFile.MALFORMED.error(
          "file '" + files.getFirst().data().name() + "' is empty, so it has no columns");
    }
    layouts.forEach(this::addColumnsOf);
    List<RecordBoundaries> boundaries = layouts.stream().map(RecordBoundaries::of).toList();
    List<Findings> findings = survey(layouts, boundaries);
    dropSpareColumns(layouts);
    if (!options.given().flag(CsvOptions.UNION_BY_NAME).orElse(false)) {
      requireSameColumns(layouts);
    }

    List<SqlType> types = profiles.stream().map(this::typeOf).toList();
    Evidence evidence =
        new Evidence(
            options.clues(),
            findings.stream().map(each -> ofTypedColumns(each.clues(), types)).toList());
    List<CsvPart> parts = new ArrayList<>();
    for (int file = 0; file < layouts.size(); file++) {
      List<Integer> positions = new ArrayList<>();
      List<Spelling> spellings = new ArrayList<>();
      for (int column = 0; column < names.size(); column++) {
        positions.add(fieldOf(file, column));
        String format = formatOf(profiles.get(column)).orElse("");
        Spelling spelling = evidence.spelling(file, column, format, options.nullText());
        spellings.add(evidence.doubting(spelling, layouts.get(file), file, column));
      }
      parts.add(
          new CsvPart(
              layouts.get(file),
              boundaries.get(file),
              positions,
              spellings,
              findings.get(file).rows()));
    }
    return new CsvSource(files, parts, columns(types, parts), options.rejectLimit());
  }

  private void addColumnsOf(Layout layout) {
    ColumnNames known = new ColumnNames(names);
    List<Integer> own = new ArrayList<>(Collections.nCopies(names.size(), CsvPart.ABSENT));
    List<String> ofFile = ColumnNames.inSql(layout.names());
    for (int field = 0; field < ofFile.size(); field++) {
      Optional<Integer> column =
          known.positionOf(ofFile.get(field)).filter(found -> own.get(found) == CsvPart.ABSENT);
      if (column.isPresent()) {
        own.set(column.get(), field);
      } else {
        own.add(field);
        names.add(ofFile.get(field));
        profiles.add(new ColumnProfile());
      }
    }
    fields.add(own);
  }

  private List<Findings> survey(List<Layout> layouts, List<RecordBoundaries> boundaries) {
    Survey.Brief brief =
        new Survey.Brief(
            List.of(), options.nullText(), options.formats(), options.rejectLimit() > 0);
    Findings[] findings = new Findings[layouts.size()];
    Survey.all(
        layouts.stream().map(layout -> new Survey.Key(layout, brief)).toList(),
        boundaries,
        threads,
        cancellation,
        (file, survey) -> {
          List<Integer> clues = new ArrayList<>();
          for (int column = 0; column < names.size(); column++) {
            int field = fieldOf(file, column);
            ColumnProfile found =
                field == CsvPart.ABSENT ? new ColumnProfile() : survey.profiles().get(field);
            profiles.get(column).merge(found);
            clues.add(found.clues());
          }
          findings[file] = new Findings(survey.rows(), clues);
        });
    return List.of(findings);
  }

  /** Delimiters at the end of every line make columns that have neither a name nor a value. */
  private void dropSpareColumns(List<Layout> layouts) {
    for (int last = names.size() - 1; last > 0 && !profiles.get(last).hasValue(); last--) {
      for (int file = 0; file < layouts.size(); file++) {
        int field = fieldOf(file, last);
        if (field != CsvPart.ABSENT && !layouts.get(file).names().get(field).isBlank()) {
          return;
        }
      }
      names.removeLast();
      profiles.removeLast();
    }
  }

  private void requireSameColumns(List<Layout> layouts) {
    for (int file = 0; file < layouts.size(); file++) {
      for (int column = 0; column < names.size(); column++) {
        if (fieldOf(file, column) == CsvPart.ABSENT) {
          throw CsvFile.MALFORMED.error(
              "file '%s' lacks the column %s, which another has; say UNION_BY_NAME TRUE to read it as NULL, or HEADER FALSE if the files have no header"
                  .formatted(layouts.get(file).file().data().name(), names.get(column)));
        }
      }
    }
  }

  private int fieldOf(int file, int column) {
    return column < fields.get(file).size() ? fields.get(file).get(column) : CsvPart.ABSENT;
  }

  /** A column that contradicts what the options say of numbers is text. */
  private SqlType typeOf(ColumnProfile profile) {
    int decimals = Clues.DECIMAL_POINT | Clues.DECIMAL_COMMA;
    boolean isText =
        options.given().flag(CsvOptions.ALL_VARCHAR).orElse(false)
            || (Clues.hasAny(options.clues(), decimals)
                && Clues.hasAll(options.clues() | profile.clues(), decimals));
    return isText ? profile.textType() : profile.type(formatOf(profile).isPresent());
  }

  private Optional<String> formatOf(ColumnProfile profile) {
    return profile.format(options.formats().size()).map(options.formats()::get);
  }

  private static List<Integer> ofTypedColumns(List<Integer> clues, List<SqlType> types) {
    return IntStream.range(0, types.size())
        .mapToObj(
            column -> types.get(column).family() == SqlType.Family.TEXT ? 0 : clues.get(column))
        .toList();
  }

  private CsvSource.Columns columns(List<SqlType> types, List<CsvPart> parts) {
    long rows = parts.stream().mapToLong(CsvPart::maximumRows).sum();
    List<ColumnDefinition> definitions = new ArrayList<>();
    List<ColumnStatistics> statistics = new ArrayList<>();
    for (int column = 0; column < names.size(); column++) {
      ColumnProfile profile = profiles.get(column);
      boolean isAsSurveyed = formatOf(profile).isEmpty();
      for (CsvPart part : parts) {
        isAsSurveyed &=
            !Clues.hasAny(profile.clues(), Clues.EITHER_POINT)
                || !Clues.hasAny(
                    part.spellings().get(column).clues(), Clues.EITHER_POINT | Clues.DECIMAL_COMMA);
      }
      definitions.add(new ColumnDefinition(names.get(column), types.get(column), true));
      statistics.add(profile.statistics(types.get(column), rows, isAsSurveyed));
    }
    return new CsvSource.Columns(List.copyOf(definitions), List.copyOf(statistics), false);
  }
}
