package dev.phalanx.files.csv.scan;

import dev.phalanx.data.SqlType;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.List;
import java.util.Optional;

/** Words for bad rows: what was found, and the option that would probably make it right. */
public final class Diagnosis {
  static final String QUOTE_CURE =
      "double any quote inside a quoted field, or say ESCAPE '\\' if a backslash stands before it,"
          + " or QUOTE '' if quotes are just text";

  private static final int MAX_SHOWN = 60;
  private static final List<Character> COMMON_DELIMITERS = List.of(';', '\t', '|', ',');

  private Diagnosis() {}

  /** The value in quotes, shortened, and with control characters made harmless. */
  public static String shown(String value) {
    StringBuilder shown = new StringBuilder("'");
    value
        .codePoints()
        .limit(MAX_SHOWN)
        .forEach(character -> {
          switch (character) {
            case '\n' -> shown.append("\\n");
            case '\r' -> shown.append("\\r");
            case '\t' -> shown.append("\\t");
            default -> shown.appendCodePoint(Character.isISOControl(character) ? '?' : character);
          }
        });
    return shown + (value.codePointCount(0, value.length()) > MAX_SHOWN ? "...'" : "'");
  }

  /** The cure for a closing quote that this character follows. */
  static String afterQuote(byte next) {
    return COMMON_DELIMITERS.contains((char) next) ? delimiterCure((char) next) : QUOTE_CURE;
  }

  /** What is wrong with a record that does not have the expected number of fields. */
  public static String fieldCount(List<String> fields, Layout layout, boolean first) {
    List<String> columns = layout.names();
    int expected = first || fields.size() == layout.width() ? columns.size() : layout.width();
    int delimiter = layout.dialect().delimiter();
    String record = String.join(String.valueOf((char) delimiter), fields);
    String problem =
        "expected "
            + expected
            + (expected == 1 ? " field" : " fields")
            + " but found "
            + fields.size()
            + " in "
            + shown(record);
    for (char other : COMMON_DELIMITERS) {
      long count = record.chars().filter(character -> character == other).count();
      boolean fits = count == expected - 1 || (first && fields.size() == 1);
      if (other != delimiter && count > 0 && fits) {
        return problem + "; " + delimiterCure(other);
      }
    }
    if (fields.size() > expected && fields.stream().skip(expected).allMatch(String::isBlank)) {
      return problem + "; say IGNORE_EXTRA_FIELDS TRUE if the delimiter at its end means nothing";
    }
    if (fields.size() > expected) {
      return problem
          + "; no column takes "
          + shown(fields.get(expected))
          + (first ? ". Give the table a column for it, or put" : ". Put")
          + " values that hold the delimiter in quotes";
    }
    if (fields.size() < columns.size() && !columns.get(fields.size()).isEmpty()) {
      problem += "; column " + columns.get(fields.size()) + " has no value";
    }
    return first
        ? problem
            + ". List the file's columns after the table's name, or pass over a title with SKIP"
        : problem
            + ". Say NULL_PADDING TRUE if missing fields are NULL, or FOOTER_ROWS if the table has ended";
  }

  /** A better reason than the conversion's own for a value that is not text, if there is one. */
  public static Optional<String> badValue(
      List<String> record,
      int field,
      ColumnDefinition column,
      boolean first,
      boolean hasDecimalComma) {
    String value = record.get(field).strip();
    SqlType.Family family = column.type().family();
    if (value.isEmpty() || family == SqlType.Family.TEXT) {
      return Optional.empty();
    }
    String problem = "not a valid " + column.type() + "; ";
    if (looksLikeHeader(record) && (first || value.equalsIgnoreCase(column.name()))) {
      return Optional.of(
          problem
              + "if this line is a header, say HEADER TRUE"
              + (first ? "" : " and SKIP the lines above it"));
    }
    if (family != SqlType.Family.BOOLEAN
        && (value.startsWith("#") || value.chars().noneMatch(Character::isDigit))) {
      return Optional.of(problem + "if it stands for a missing value, say NULL " + shown(value));
    }
    if (family == SqlType.Family.DATETIME && value.matches("\\d{5}([.,]\\d+)?")) {
      return Optional.of(
          problem
              + "if it is a spreadsheet's count of days, format the cells as dates before saving,"
              + " or add it to DATE '1899-12-30' in a query on the file");
    }
    if (family != SqlType.Family.DATETIME && value.matches("[-+\\d. ]+,\\d+") && !hasDecimalComma) {
      return Optional.of(problem + "if its comma is a decimal comma, say DECIMAL ','");
    }
    return Optional.empty();
  }

  /** What to add for a bad record below the header, if it has no digit. */
  public static String unitsCure(List<String> record) {
    boolean hasDigit = String.join("", record).chars().anyMatch(Character::isDigit);
    return hasDigit ? "" : "; if this line is part of the header, as units are, say HEADER_ROWS 2";
  }

  /** Whether the fields are all words, as names of columns are. */
  private static boolean looksLikeHeader(List<String> fields) {
    return fields.stream()
        .allMatch(field -> field.isBlank() || Character.isLetter(field.strip().codePointAt(0)));
  }

  private static String delimiterCure(char delimiter) {
    return "if that is what separates the fields, say DELIMITER "
        + shown(String.valueOf(delimiter));
  }
}
