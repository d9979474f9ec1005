package dev.phalanx.files;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * How a CSV file is written.
 *
 * @param nullText an unquoted field that means NULL, as an empty one always does
 * @param skip the number of lines to ignore, above the header if there is one
 */
public record CsvOptions(
    byte delimiter,
    byte quote,
    Header header,
    String nullText,
    Optional<String> dateFormat,
    Optional<String> timestampFormat,
    int skip) {
  private static final ErrorCode INVALID_OPTION = new ErrorCode(922);
  private static final List<String> NAMES =
      List.of(
          "FORMAT",
          "DELIMITER",
          "HEADER",
          "QUOTE",
          "NULL",
          "DATEFORMAT",
          "TIMESTAMPFORMAT",
          "SKIP");

  /** Whether the first record is a header. */
  public enum Header {
    PRESENT,
    ABSENT,
    /** Nothing was said, so it is one only if it names exactly the target columns. */
    IF_IT_NAMES_THE_COLUMNS
  }

  /** Reads the options of a statement, whose names may be in any letter case. */
  public static CsvOptions of(Map<String, String> options) {
    Map<String, String> given = new HashMap<>();
    options.forEach((name, value) -> given.put(knownName(name), value));
    String format = given.getOrDefault("FORMAT", "CSV");
    if (!format.equalsIgnoreCase("CSV")) {
      throw invalid("FORMAT", format, "CSV");
    }
    byte delimiter = character("DELIMITER", given.getOrDefault("DELIMITER", ","));
    byte quote = character("QUOTE", given.getOrDefault("QUOTE", "\""));
    if (delimiter == quote) {
      throw INVALID_OPTION.error("options DELIMITER and QUOTE must differ");
    }
    return new CsvOptions(
        delimiter,
        quote,
        Optional.ofNullable(given.get("HEADER"))
            .map(CsvOptions::header)
            .orElse(Header.IF_IT_NAMES_THE_COLUMNS),
        given.getOrDefault("NULL", ""),
        Optional.ofNullable(given.get("DATEFORMAT")),
        Optional.ofNullable(given.get("TIMESTAMPFORMAT")),
        lineCount(given.getOrDefault("SKIP", "0")));
  }

  private static String knownName(String name) {
    String upper = name.toUpperCase(Locale.ROOT);
    if (!NAMES.contains(upper)) {
      throw INVALID_OPTION.error(
          "unknown option " + upper + "; the options are " + String.join(", ", NAMES));
    }
    return upper;
  }

  private static byte character(String option, String value) {
    if (value.equals("\\t") || value.equalsIgnoreCase("TAB")) {
      return '\t';
    }
    if (!value.matches("[\\p{ASCII}&&[^\r\n]]")) {
      throw invalid(
          option, value, "one ASCII character other than a line break, or '\\t' for a tab");
    }
    return (byte) value.charAt(0);
  }

  private static Header header(String value) {
    return switch (value.toUpperCase(Locale.ROOT)) {
      case "TRUE", "ON", "1", "" -> Header.PRESENT;
      case "FALSE", "OFF", "0" -> Header.ABSENT;
      default -> throw invalid("HEADER", value, "TRUE or FALSE");
    };
  }

  private static int lineCount(String value) {
    if (!value.matches("\\d{1,9}")) {
      throw invalid("SKIP", value, "a number of lines");
    }
    return Integer.parseInt(value);
  }

  private static DatabaseException invalid(String option, String value, String expectation) {
    return INVALID_OPTION.error(
        "invalid value '" + value + "' for option " + option + ", must be " + expectation);
  }
}
