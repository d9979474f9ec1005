package dev.phalanx.function.datetime;

import dev.phalanx.data.Text;
import dev.phalanx.data.Unsigned;
import dev.phalanx.data.Values;
import dev.phalanx.function.datetime.DateModel.Element;
import dev.phalanx.function.datetime.DateModel.LetterCase;
import dev.phalanx.function.text.Utf8;
import java.util.List;

/** Writes a date by a {@link DateModel}. */
final class DateWriter {
  private static final List<String> ROMAN_MONTHS =
      List.of("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII");
  private static final int NANO_DIGITS = 9;

  private DateWriter() {}

  static void write(long micros, DateModel model, Text result) {
    result.clear();
    int day = Gregorian.day(micros);
    long time = Gregorian.timeOfDay(micros);
    for (Element element : model.elements()) {
      write(day, time, element, result);
    }
    Utf8.checkLength(result.length());
  }

  private static void write(int day, long time, Element element, Text result) {
    int second = (int) (time / Values.MICROS_PER_SECOND);
    int hour = second / 3600;
    switch (element.field()) {
      case YEAR,
          ROUNDED_YEAR,
          ROUNDED_YEAR_OF_CENTURY,
          YEAR_OF_MILLENNIUM,
          YEAR_OF_CENTURY,
          YEAR_OF_DECADE ->
          lastDigits(Gregorian.year(day), element, result);
      case ISO_YEAR, ISO_YEAR_OF_CENTURY -> lastDigits(Gregorian.isoYear(day), element, result);
      case ISO_WEEK -> number(Gregorian.isoWeek(day), element, result);
      case CENTURY -> number((Gregorian.year(day) + 99) / 100, element, result);
      case QUARTER -> number((Gregorian.month(day) + 2) / 3, element, result);
      case MONTH -> number(Gregorian.month(day), element, result);
      case MONTH_NAME, MONTH_ABBREVIATION ->
          name(DateModel.MONTHS.get(Gregorian.month(day) - 1), element, result);
      case ROMAN_MONTH -> name(ROMAN_MONTHS.get(Gregorian.month(day) - 1), element, result);
      case WEEK_OF_YEAR -> number((Gregorian.dayOfYear(day) + 6) / 7, element, result);
      case WEEK_OF_MONTH -> number((Gregorian.dayOfMonth(day) + 6) / 7, element, result);
      case DAY_OF_YEAR -> number(Gregorian.dayOfYear(day), element, result);
      case DAY_OF_MONTH -> number(Gregorian.dayOfMonth(day), element, result);
      case DAY_NAME, DAY_ABBREVIATION ->
          name(DateModel.WEEKDAYS.get(Gregorian.weekday(day)), element, result);
      case DAY_OF_WEEK -> number(Gregorian.weekday(day) + 1, element, result);
      case JULIAN_DAY -> number(day + Gregorian.JULIAN_EPOCH, element, result);
      case HOUR -> number(hour, element, result);
      case CLOCK_HOUR -> number((hour + 11) % 12 + 1, element, result);
      case MINUTE -> number(second / 60 % 60, element, result);
      case SECOND -> number(second % 60, element, result);
      case SECOND_OF_DAY -> number(second, element, result);
      case FRACTION -> {
        long nanos = time % Values.MICROS_PER_SECOND * 1000;
        digits(
            (int) (nanos / Unsigned.powerOfTen(NANO_DIGITS - element.width())),
            element.width(),
            result);
      }
      case MERIDIAN -> name(hour < 12 ? "AM" : "PM", element, result);
      case DOTTED_MERIDIAN -> name(hour < 12 ? "A.M." : "P.M.", element, result);
      case ERA -> name("AD", element, result);
      case PUNCTUATION, QUOTED -> {
        for (byte value : element.literal()) {
          result.append(value);
        }
      }
    }
  }

  private static void lastDigits(int year, Element element, Text result) {
    number(year % (int) Unsigned.powerOfTen(element.width()), element, result);
  }

  private static void number(int value, Element element, Text result) {
    digits(value, element.padded() ? element.width() : 1, result);
    if (element.ordinal()) {
      String suffix =
          switch (value / 10 % 10 == 1 ? 0 : value % 10) {
            case 1 -> "ST";
            case 2 -> "ND";
            case 3 -> "RD";
            default -> "TH";
          };
      letters(
          suffix,
          suffix.length(),
          element.letterCase() == LetterCase.UPPER ? LetterCase.UPPER : LetterCase.LOWER,
          result);
    }
  }

  private static void digits(int value, int atLeast, Text result) {
    int count = atLeast;
    while (value >= Unsigned.powerOfTen(count)) {
      count++;
    }
    int first = result.extend(count);
    int rest = value;
    for (int at = first + count - 1; at >= first; at--) {
      result.bytes()[at] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
  }

  /** Cuts or pads the word to the element's width. */
  private static void name(String word, Element element, Text result) {
    int length = Math.min(word.length(), element.width());
    letters(word, length, element.letterCase(), result);
    for (int written = length; element.padded() && written < element.width(); written++) {
      result.append((byte) ' ');
    }
  }

  private static void letters(String word, int length, LetterCase letterCase, Text result) {
    for (int index = 0; index < length; index++) {
      boolean upper =
          letterCase == LetterCase.UPPER || (letterCase == LetterCase.CAPITALIZED && index == 0);
      result.append(
          (byte) (upper ? word.charAt(index) : Character.toLowerCase(word.charAt(index))));
    }
  }
}
