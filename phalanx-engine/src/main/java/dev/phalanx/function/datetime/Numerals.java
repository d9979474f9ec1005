package dev.phalanx.function.datetime;

/** Numbers in English words, for the SP suffix and the YEAR element. */
final class Numerals {
  private static final String[] SMALL =
      ("ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE THIRTEEN FOURTEEN"
              + " FIFTEEN SIXTEEN SEVENTEEN EIGHTEEN NINETEEN")
          .split(" ", -1);
  private static final String[] TENS =
      "TWENTY THIRTY FORTY FIFTY SIXTY SEVENTY EIGHTY NINETY".split(" ", -1);

  private Numerals() {}

  static String cardinal(int value) {
    if (value < 20) {
      return SMALL[value];
    }
    if (value < 100) {
      return TENS[value / 10 - 2] + (value % 10 == 0 ? "" : "-" + SMALL[value % 10]);
    }
    int unit = value < 1000 ? 100 : value < 1_000_000 ? 1000 : 1_000_000;
    String name = unit == 100 ? " HUNDRED" : unit == 1000 ? " THOUSAND" : " MILLION";
    return cardinal(value / unit) + name + (value % unit == 0 ? "" : " " + cardinal(value % unit));
  }

  static String ordinal(int value) {
    String words = cardinal(value);
    int start = Math.max(words.lastIndexOf(' '), words.lastIndexOf('-')) + 1;
    String last = words.substring(start);
    return words.substring(0, start)
        + switch (last) {
          case "ONE" -> "FIRST";
          case "TWO" -> "SECOND";
          case "THREE" -> "THIRD";
          case "FIVE" -> "FIFTH";
          case "EIGHT" -> "EIGHTH";
          case "NINE" -> "NINTH";
          case "TWELVE" -> "TWELFTH";
          default ->
              last.endsWith("Y") ? last.substring(0, last.length() - 1) + "IETH" : last + "TH";
        };
  }

  /** A year as it is spoken: NINETEEN NINETY-EIGHT, but TWO THOUSAND FIVE. */
  static String year(int year) {
    return year < 100 || year % 100 < 10
        ? cardinal(year)
        : cardinal(year / 100) + " " + cardinal(year % 100);
  }
}
