package dev.phalanx.files.csv.detect;

import dev.phalanx.files.csv.CsvOptions;
import dev.phalanx.files.csv.value.Clues;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What shows that a line holds names: how its fields differ from the values below them. */
final class HeaderSigns {
  private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
  private static final Set<String> MISSING =
      Set.of("NA", "N/A", "#N/A", "NULL", "NONE", "-", "?", "\\N");

  private HeaderSigns() {}

  static boolean holdsNames(List<FirstRecords.Line> lines, int index, CsvOptions options) {
    return lines.get(index).hasOnlyWords()
        || namesTypedColumn(lines, index, options.nullText())
        || hasTimesAsNames(lines, index);
  }

  /** Whether dates or years head columns, as they do in a cross table. */
  static boolean hasTimesAsNames(List<FirstRecords.Line> lines, int index) {
    return hasDatesAboveNumbers(lines, index)
        || (hasRunOfYears(lines.get(index).fields())
            && (index + 1 == lines.size() || !hasYear(lines.get(index + 1).fields())));
  }

  /** Whether a word stands above a column of numbers, dates or truth values. */
  static boolean namesTypedColumn(List<FirstRecords.Line> lines, int index, String nullText) {
    List<String> names = lines.get(index).fields();
    for (int field = 0; field < names.size(); field++) {
      if (Classifier.isWord(names.get(field))
          && !isMissing(names.get(field), nullText)
          && isTyped(lines.subList(index + 1, lines.size()), field, nullText)) {
        return true;
      }
    }
    return false;
  }

  /** As in {@code product,2024-01-01,2024-02-01}. */
  private static boolean hasDatesAboveNumbers(List<FirstRecords.Line> lines, int index) {
    List<String> names = lines.get(index).fields();
    List<List<String>> rows =
        lines.stream().skip(index + 1L).map(FirstRecords.Line::fields).toList();
    return IntStream.range(0, names.size())
        .anyMatch(field ->
            Clues.kind(Classifier.cluesOf(names.get(field))) == Clues.DATETIME
                && Clues.kind(Survey.cluesOf(rows, field)) == Clues.NUMBER);
  }

  static boolean isTyped(List<FirstRecords.Line> lines, int field, String nullText) {
    List<String> values =
        lines.stream()
            .filter(line -> field < line.width())
            .map(line -> line.fields().get(field))
            .filter(value -> !isMissing(value, nullText))
            .toList();
    return !values.isEmpty() && values.stream().noneMatch(Classifier::isWord);
  }

  static boolean isMissing(String value, String nullText) {
    return value.isBlank()
        || value.strip().equals(nullText)
        || MISSING.contains(value.strip().toUpperCase(Locale.ROOT));
  }

  private static boolean hasYear(List<String> fields) {
    return fields.stream().anyMatch(YEAR.asMatchPredicate());
  }

  /** As in {@code country,2023,2024}, where nothing but names and rising years stand. */
  private static boolean hasRunOfYears(List<String> fields) {
    List<String> typed =
        fields.stream().filter(field -> !field.isBlank() && !Classifier.isWord(field)).toList();
    return typed.size() > 1
        && typed.stream().allMatch(YEAR.asMatchPredicate())
        && IntStream.range(1, typed.size())
            .allMatch(index -> typed.get(index).compareTo(typed.get(index - 1)) > 0);
  }
}
