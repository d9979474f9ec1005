package dev.phalanx.function.datetime;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Text;
import dev.phalanx.function.text.Utf8;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A datetime format model, such as {@code fmDay, DD Month YYYY}, as a list of elements. */
record DateModel(String source, Element[] elements) {
  static final ErrorCode NOT_RECOGNIZED = new ErrorCode(1821);

  static final List<String> MONTHS =
      List.of(
          "JANUARY",
          "FEBRUARY",
          "MARCH",
          "APRIL",
          "MAY",
          "JUNE",
          "JULY",
          "AUGUST",
          "SEPTEMBER",
          "OCTOBER",
          "NOVEMBER",
          "DECEMBER");
  static final List<String> WEEKDAYS =
      List.of("SUNDAY", "MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY");

  /** The letters of an abbreviated name. */
  static final int ABBREVIATION = 3;

  /** Words are written in the case of their element's first two letters. */
  enum LetterCase {
    UPPER,
    CAPITALIZED,
    LOWER
  }

  /**
   * One field or literal, with the modifiers that are in force for it.
   *
   * @param width the field's own, or the digit after FF
   * @param padded false after FM
   * @param exact true after FX
   * @param ordinal whether TH follows
   */
  record Element(
      DateField field,
      byte[] literal,
      int width,
      LetterCase letterCase,
      boolean padded,
      boolean exact,
      boolean ordinal) {}

  /** The model in which FF, if no digit follows it, writes this many. */
  static DateModel of(String model, int precision) {
    return new Reader(model, precision).read();
  }

  /**
   * Whether the model gives its own meaning to a text that starts like 2024-03, as YYYY-DD-MM does.
   */
  boolean misreadsIso() {
    List<DateField> fields =
        Arrays.stream(elements).map(Element::field).filter(field -> !field.isLiteral()).toList();
    boolean yearFirst =
        fields.indexOf(DateField.YEAR) == 0 || fields.indexOf(DateField.ROUNDED_YEAR) == 0;
    return yearFirst
        && (fields.indexOf(DateField.DAY_OF_MONTH) == 1 || fields.contains(DateField.DAY_OF_YEAR));
  }

  private static final class Reader {
    private final String model;
    private final int precision;
    private final List<Element> elements = new ArrayList<>();
    private int at;
    private boolean padded = true;
    private boolean exact;

    Reader(String model, int precision) {
      this.model = model;
      this.precision = precision;
    }

    DateModel read() {
      while (at < model.length()) {
        if (skip("FM")) {
          padded = !padded;
        } else if (skip("FX")) {
          exact = !exact;
        } else if (skip("X")) {
          addLiteral(DateField.PUNCTUATION, ".");
        } else if (skip("\"")) {
          int close = model.indexOf('"', at);
          int end = close < 0 ? model.length() : close;
          addLiteral(DateField.QUOTED, model.substring(at, end));
          at = end + 1;
        } else if (Character.isLetterOrDigit(model.codePointAt(at))) {
          addField();
        } else {
          int end = model.offsetByCodePoints(at, 1);
          addLiteral(DateField.PUNCTUATION, model.substring(at, end));
          at = end;
        }
      }
      return new DateModel(model, elements.toArray(new Element[0]));
    }

    private void addField() {
      for (DateField field : DateField.values()) {
        int length = field.lengthAt(model, at);
        if (length > 0) {
          LetterCase letterCase = letterCase(length);
          at += length;
          int width = field == DateField.FRACTION ? fractionDigits() : field.width();
          elements.add(
              new Element(field, new byte[0], width, letterCase, padded, exact, skip("TH")));
          return;
        }
      }
      throw NOT_RECOGNIZED.error(
          "date format not recognized at character %d of %s; put literal text in double quotes"
              .formatted(at + 1, Utf8.quoted(Text.of(model))));
    }

    private void addLiteral(DateField field, String text) {
      byte[] literal = text.getBytes(StandardCharsets.UTF_8);
      elements.add(new Element(field, literal, 0, LetterCase.UPPER, padded, exact, false));
    }

    private LetterCase letterCase(int length) {
      if (Character.isLowerCase(model.charAt(at))) {
        return LetterCase.LOWER;
      }
      return length > 1 && Character.isLowerCase(model.charAt(at + 1))
          ? LetterCase.CAPITALIZED
          : LetterCase.UPPER;
    }

    private int fractionDigits() {
      boolean given = at < model.length() && model.charAt(at) >= '1' && model.charAt(at) <= '9';
      return given ? model.charAt(at++) - '0' : precision;
    }

    private boolean skip(String word) {
      boolean found = model.regionMatches(true, at, word, 0, word.length());
      at += found ? word.length() : 0;
      return found;
    }
  }
}
