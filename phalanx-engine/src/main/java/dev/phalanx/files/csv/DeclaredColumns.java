package dev.phalanx.files.csv;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.files.ColumnNames;
import dev.phalanx.files.FileSource;
import dev.phalanx.files.ReadRequest;
import dev.phalanx.files.csv.detect.Sniffer;
import dev.phalanx.files.csv.detect.Survey;
import dev.phalanx.files.csv.scan.CsvFile;
import dev.phalanx.files.csv.scan.Layout;
import dev.phalanx.files.csv.scan.RecordBoundaries;
import dev.phalanx.files.csv.value.Clues;
import dev.phalanx.files.csv.value.Spelling;
import dev.phalanx.function.TextLimit;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.runtime.parameter.Parameters;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.ColumnStatistics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes the source for files whose columns are those of a table. */
final class DeclaredColumns {
  private final List<ColumnDefinition> columns;
  private final CsvOptions options;
  private final StatementContext context;
  private final int threads;
  private final List<String> names;

  DeclaredColumns(ReadRequest request, CsvOptions options) {
    this.options = options;
    columns = List.copyOf(request.declared());
    context = request.context();
    threads = request.threads();
    names = columns.stream().map(ColumnDefinition::name).toList();
  }

  FileSource sourceOf(List<CsvFile> files) {
    List<String> fieldNames =
        options.fields().isEmpty()
            ? names
            : options.fields().stream().map(CsvOptions.FieldFormat::name).toList();
    Layout.Rules rules =
        options.rules(
            columns.stream().mapToLong(column -> TextLimit.of(column.type()).bytes()).sum());
    Set<String> typed =
        columns.stream()
            .filter(column -> column.type().family() != SqlType.Family.TEXT)
            .map(ColumnDefinition::name)
            .collect(Collectors.toSet());
    List<CsvPart> parts = new ArrayList<>();
    boolean isDoubtful = false;
    for (CsvFile file : files) {
      Optional<Sniffer.Top> top =
          new Sniffer(file, options, rules, fieldNames, typed).read(context.cancellation());
      if (top.isPresent()) {
        Layout layout = top.get().layout();
        List<Integer> fields = new ColumnNames(layout.names()).positionsOf(names).orElseThrow();
        isDoubtful = isDoubtful || needsSurvey(top.get(), fields);
        parts.add(new CsvPart(layout, RecordBoundaries.of(layout), fields, List.of(), List.of()));
      }
    }
    List<List<Integer>> clues =
        new ArrayList<>(Collections.nCopies(parts.size(), Collections.nCopies(columns.size(), 0)));
    if (isDoubtful) {
      survey(parts, clues);
    }
    Evidence evidence = new Evidence(statedClues(), clues);
    List<CsvPart> spelled =
        IntStream.range(0, parts.size())
            .mapToObj(file -> spelled(parts.get(file), file, evidence))
            .toList();
    List<ColumnStatistics> statistics = guesses(spelled);
    if (!options.fields().isEmpty()) {
      // An external table is there to be queried and joined, which takes better estimates.
      FileSource strict =
          new CsvSource(files, spelled, new CsvSource.Columns(columns, statistics, true), 0);
      statistics = FileSample.statistics(strict, context);
    }
    return new CsvSource(
        files, spelled, new CsvSource.Columns(columns, statistics, true), options.rejectLimit());
  }

  /**
   * Files with plain values at their tops are loaded in one pass; a late decimal comma is then an
   * error. Semicolons are themselves a sign of decimal commas.
   */
  private boolean needsSurvey(Sniffer.Top top, List<Integer> fields) {
    boolean hasSemicolons = top.layout().dialect().delimiter() == ';';
    int stated = statedClues();
    for (int column : spelledColumns()) {
      boolean isDate = isDate(columns.get(column));
      int answers =
          isDate ? Clues.DAY_FIRST | Clues.MONTH_FIRST : Clues.DECIMAL_POINT | Clues.DECIMAL_COMMA;
      int questions = isDate ? answers | Clues.EITHER_FIRST : Clues.IRREGULAR;
      if (!Clues.hasAny(stated, answers)
          && ((hasSemicolons && !isDate)
              || Clues.hasAny(Survey.cluesOf(top.rows(), fields.get(column)), questions))) {
        return true;
      }
    }
    return false;
  }

  /** Sets for each file the clues of each column. */
  private void survey(List<CsvPart> parts, List<List<Integer>> clues) {
    Survey.all(
        parts.stream().map(this::keyOf).toList(),
        parts.stream().map(CsvPart::boundaries).toList(),
        threads,
        context.cancellation(),
        (file, survey) ->
            clues.set(
                file,
                parts.get(file).fields().stream()
                    .map(field -> survey.profiles().get(field).clues())
                    .toList()));
  }

  private Survey.Key keyOf(CsvPart part) {
    List<Integer> fields = spelledColumns().stream().map(part.fields()::get).toList();
    return new Survey.Key(
        part.layout(),
        new Survey.Brief(fields, options.nullText(), List.of(), /* isTolerant= */ true));
  }

  private List<Integer> spelledColumns() {
    return IntStream.range(0, columns.size())
        .filter(column ->
            switch (columns.get(column).type().family()) {
              case NUMBER, DOUBLE -> true;
              case DATETIME, ZONED -> formatOf(columns.get(column)).isEmpty();
              default -> false;
            })
        .boxed()
        .toList();
  }

  /** The session's format settles day and month, as an option does. */
  private int statedClues() {
    return new Spelling(options.clues(), "", "")
        .settledBy(Spelling.orderOf(context.settings().get(Parameters.NLS_DATE_FORMAT)))
        .clues();
  }

  private CsvPart spelled(CsvPart part, int file, Evidence evidence) {
    List<Spelling> spellings = new ArrayList<>();
    for (ColumnDefinition column : columns) {
      String nullText = stated(column, CsvOptions.FieldFormat::nullText).orElse(options.nullText());
      Spelling spelling = evidence.spelling(file, spellings.size(), formatOf(column), nullText);
      spellings.add(evidence.doubting(spelling, part.layout(), file, spellings.size()));
    }
    return new CsvPart(part.layout(), part.boundaries(), part.fields(), spellings, List.of());
  }

  private String formatOf(ColumnDefinition column) {
    Optional<String> ofDates = options.given().text(CsvOptions.DATEFORMAT);
    Optional<String> ofTimestamps = options.given().text(CsvOptions.TIMESTAMPFORMAT);
    return stated(column, CsvOptions.FieldFormat::dateFormat)
        .or(() ->
            switch (column.type()) {
              case SqlType.Date _ -> ofDates;
              case SqlType.Timestamp _ -> ofTimestamps.or(() -> ofDates);
              default -> ofTimestamps;
            })
        .orElse("");
  }

  private Optional<String> stated(
      ColumnDefinition column, Function<CsvOptions.FieldFormat, String> part) {
    return options.fields().stream()
        .filter(field -> field.name().equals(column.name()))
        .map(part)
        .filter(text -> !text.isEmpty())
        .findFirst();
  }

  private List<ColumnStatistics> guesses(List<CsvPart> parts) {
    double rows = parts.stream().mapToDouble(CsvPart::estimatedRows).sum();
    double fieldBytes =
        parts.stream()
            .map(CsvPart::layout)
            .mapToDouble(layout -> (double) layout.recordBytes() / layout.width())
            .max()
            .orElse(0);
    return columns.stream()
        .map(column ->
            new ColumnStatistics(
                Representation.widest(column.type(), column.nullable()), rows, 0, fieldBytes))
        .toList();
  }

  private static boolean isDate(ColumnDefinition column) {
    return column.type().family() == SqlType.Family.DATETIME
        || column.type().family() == SqlType.Family.ZONED;
  }
}
