package dev.phalanx.function.datetime;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Text;
import dev.phalanx.data.Unsigned;
import dev.phalanx.function.Scratch;
import dev.phalanx.function.datetime.DateModel.Element;
import dev.phalanx.function.datetime.DateParts.Part;
import dev.phalanx.function.text.Utf8;
import java.util.List;

/**
 * Reads dates by a {@link DateModel}. Unless FX is in force it is as lenient as Oracle: any
 * punctuation or none matches punctuation, leading zeros and the time may be left out, MM takes a
 * month's name, and YY and RR take a whole year.
 */
public final class DateReader implements Scratch {
  private static final ErrorCode NOT_FOR_INPUT = new ErrorCode(1820);
  private static final ErrorCode TEXT_LEFT_OVER = new ErrorCode(1830);
  private static final ErrorCode TEXT_TOO_SHORT = new ErrorCode(1840);
  private static final ErrorCode NOT_A_DIGIT = new ErrorCode(1858);
  private static final ErrorCode WRONG_LITERAL = new ErrorCode(1861);
  private static final ErrorCode WRONG_DIGIT_COUNT = new ErrorCode(1862);
  private static final int NANO_DIGITS = 9;

  /** What follows the year in ISO 8601, each after one separator. */
  private static final Part[] ISO_PARTS = {
    Part.MONTH, Part.DAY_OF_MONTH, Part.HOUR, Part.MINUTE, Part.SECOND
  };

  private final DateParts parts = new DateParts();
  private byte[] bytes = {};
  private int at;
  private int end;
  private int today;

  /**
   * Whether the text is {@code YYYY-MM-DD}, then perhaps a blank or T and {@code
   * HH24:MI[:SS[.FF]]}.
   */
  boolean isIso(Text text) {
    start(text);
    if (skipDigits(4) != 4 || !skipField('-', 2) || !skipField('-', 2)) {
      return false;
    }
    if (at == end) {
      return true;
    }
    return skipField(bytes[at] == 'T' ? 'T' : ' ', 2)
        && skipField(':', 2)
        && (at == end || skipField(':', 2))
        && (at == end || skipField('.', NANO_DIGITS))
        && at == end;
  }

  /** Reads a text that {@link #isIso}. */
  long readIso(Text text) {
    start(text);
    try {
      parts.set(Part.YEAR, digits(4));
      for (int index = 0; index < ISO_PARTS.length && at < end; index++) {
        at++;
        parts.set(ISO_PARTS[index], digits(2));
      }
      if (skip('.')) {
        readFraction();
      }
      return finish();
    } catch (DatabaseException failure) {
      throw explained(failure, text, "YYYY-MM-DD HH24:MI:SS.FF");
    }
  }

  long read(Text text, DateModel model, long now) {
    start(text);
    today = Gregorian.day(now);
    Element[] elements = model.elements();
    try {
      for (int index = 0; index < elements.length; index++) {
        boolean runsOn = index + 1 < elements.length && !elements[index + 1].field().isLiteral();
        readElement(elements[index], runsOn);
      }
      return finish();
    } catch (DatabaseException failure) {
      throw explained(failure, text, model.source());
    }
  }

  private void start(Text text) {
    parts.clear();
    bytes = text.bytes();
    at = Utf8.skipBlanks(bytes, text.start(), text.end());
    end = Utf8.endWithoutBlanks(bytes, at, text.end());
  }

  private long finish() {
    if (at < end) {
      throw TEXT_LEFT_OVER.error("date format picture ends before converting entire input string");
    }
    return parts.toMicros(today);
  }

  /** If the element {@code runsOn} into another field, only its width tells where it ends. */
  private void readElement(Element element, boolean runsOn) {
    if (!element.exact() && element.field() != DateField.QUOTED) {
      at = Utf8.skipBlanks(bytes, at, end);
    }
    if (at == end && !element.exact() && mayBeLeftOut(element.field())) {
      return;
    }
    switch (element.field()) {
      case YEAR -> parts.set(Part.YEAR, number(element, element.width()));
      case ROUNDED_YEAR,
          ROUNDED_YEAR_OF_CENTURY,
          YEAR_OF_MILLENNIUM,
          YEAR_OF_CENTURY,
          YEAR_OF_DECADE ->
          parts.set(Part.YEAR, shortYear(element, runsOn));
      case MONTH -> {
        boolean named = !element.exact() && at < end && Character.isLetter(bytes[at]);
        parts.set(Part.MONTH, named ? name(DateModel.MONTHS) : number(element, element.width()));
      }
      case MONTH_NAME, MONTH_ABBREVIATION -> parts.set(Part.MONTH, name(DateModel.MONTHS));
      case DAY_NAME, DAY_ABBREVIATION -> parts.set(Part.DAY_OF_WEEK, name(DateModel.WEEKDAYS));
      case DAY_OF_YEAR -> readNumber(Part.DAY_OF_YEAR, element);
      case DAY_OF_MONTH -> readNumber(Part.DAY_OF_MONTH, element);
      case DAY_OF_WEEK -> readNumber(Part.DAY_OF_WEEK, element);
      case JULIAN_DAY -> readNumber(Part.JULIAN_DAY, element);
      case HOUR -> readNumber(Part.HOUR, element);
      case CLOCK_HOUR -> readNumber(Part.CLOCK_HOUR, element);
      case MINUTE -> readNumber(Part.MINUTE, element);
      case SECOND -> readNumber(Part.SECOND, element);
      case SECOND_OF_DAY -> readNumber(Part.SECOND_OF_DAY, element);
      case FRACTION -> readFraction();
      case MERIDIAN, DOTTED_MERIDIAN ->
          parts.set(
              Part.MERIDIAN, skip("AM") || skip("A.M.") ? 1 : skip("PM") || skip("P.M.") ? 2 : 0);
      case PUNCTUATION, QUOTED -> readLiteral(element);
      case ISO_WEEK,
          ISO_YEAR,
          ISO_YEAR_OF_CENTURY,
          CENTURY,
          QUARTER,
          ROMAN_MONTH,
          WEEK_OF_YEAR,
          WEEK_OF_MONTH,
          ERA ->
          throw NOT_FOR_INPUT.error("format code cannot appear in date input format");
    }
  }

  private static boolean mayBeLeftOut(DateField field) {
    return switch (field) {
      case HOUR,
          CLOCK_HOUR,
          MINUTE,
          SECOND,
          SECOND_OF_DAY,
          FRACTION,
          MERIDIAN,
          DOTTED_MERIDIAN,
          PUNCTUATION,
          QUOTED ->
          true;
      default -> false;
    };
  }

  private void readLiteral(Element element) {
    if (element.field() == DateField.PUNCTUATION && !element.exact()) {
      boolean punctuation = bytes[at] < 0 || !Character.isLetterOrDigit(bytes[at]);
      at = punctuation ? Utf8.advance(bytes, at, end, 1) : at;
      return;
    }
    for (byte wanted : element.literal()) {
      if (at == end || Character.toUpperCase(bytes[at]) != Character.toUpperCase(wanted)) {
        throw WRONG_LITERAL.error("literal does not match format string");
      }
      at++;
    }
  }

  /** YY keeps this century. RR takes the one in which 00 to 49 follow 50 to 99 around today. */
  private int shortYear(Element element, boolean runsOn) {
    boolean rounds =
        element.field() == DateField.ROUNDED_YEAR
            || element.field() == DateField.ROUNDED_YEAR_OF_CENTURY;
    int kept = rounds ? 2 : element.width();
    int first = at;
    int value = number(element, kept == 2 && !runsOn ? 4 : element.width());
    if (at - first > kept) {
      return value;
    }
    int thisYear = Gregorian.year(today);
    if (rounds) {
      return (thisYear + 50) / 100 * 100 + (value < 50 ? value : value - 100);
    }
    return thisYear - thisYear % (int) Unsigned.powerOfTen(kept) + value;
  }

  private void readNumber(Part part, Element element) {
    parts.set(part, number(element, element.width()));
    if (element.ordinal() && !(skip("ST") || skip("ND") || skip("RD") || skip("TH"))) {
      throw WRONG_LITERAL.error("literal does not match format string");
    }
  }

  private void readFraction() {
    int first = at;
    int value = at < end && isDigit(bytes[at]) ? digits(NANO_DIGITS) : 0;
    parts.set(Part.NANOSECOND, value * (int) Unsigned.powerOfTen(NANO_DIGITS - (at - first)));
  }

  private int number(Element element, int maxDigits) {
    int first = at;
    int value = digits(maxDigits);
    if (element.exact() && element.padded() && at - first != element.width()) {
      throw WRONG_DIGIT_COUNT.error(
          "the numeric value does not match the length of the format item");
    }
    return value;
  }

  private int digits(int maxDigits) {
    int stop = Math.min(end, at + maxDigits);
    int next = at;
    int value = 0;
    for (; next < stop && isDigit(bytes[next]); next++) {
      value = value * 10 + (bytes[next] - '0');
    }
    if (next == at) {
      throw at == end
          ? TEXT_TOO_SHORT.error("input value not long enough for date format")
          : NOT_A_DIGIT.error("a non-numeric character was found where a numeric was expected");
    }
    at = next;
    return value;
  }

  /** The position, from 1, of the name that comes next in full or abbreviated; 0 if none does. */
  private int name(List<String> names) {
    for (int index = 0; index < names.size(); index++) {
      String name = names.get(index);
      int matched = Utf8.matchingLetters(bytes, at, end, name);
      if (matched >= DateModel.ABBREVIATION) {
        at += matched == name.length() ? matched : DateModel.ABBREVIATION;
        return index + 1;
      }
    }
    return 0;
  }

  private boolean skipField(char separator, int maxDigits) {
    return skip(separator) && skipDigits(maxDigits) > 0;
  }

  private int skipDigits(int maxDigits) {
    int first = at;
    while (at < end && at - first < maxDigits && isDigit(bytes[at])) {
      at++;
    }
    return at - first;
  }

  private boolean skip(char character) {
    boolean found = at < end && bytes[at] == character;
    at += found ? 1 : 0;
    return found;
  }

  private boolean skip(String word) {
    boolean found = Utf8.startsWithWord(bytes, at, end, word);
    at += found ? word.length() : 0;
    return found;
  }

  private static boolean isDigit(byte character) {
    return character >= '0' && character <= '9';
  }

  private static DatabaseException explained(DatabaseException failure, Text text, String model) {
    return failure
        .code()
        .error(
            "%s (reading %s as %s)"
                .formatted(failure.reason(), Utf8.quoted(text), Utf8.quoted(Text.of(model))));
  }
}
