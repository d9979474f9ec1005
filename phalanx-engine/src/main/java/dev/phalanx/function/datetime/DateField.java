package dev.phalanx.function.datetime;

/** The elements of a datetime format model. One that begins with another's spelling comes first. */
enum DateField {
  YEAR(4, "YYYY"),
  SIGNED_YEAR(4, "SYYYY"),
  YEAR_WITH_COMMA(4, "Y,YYY"),
  SPELLED_YEAR(0, "YEAR SYEAR"),
  ROUNDED_YEAR(4, "RRRR"),
  ROUNDED_YEAR_OF_CENTURY(2, "RR"),
  YEAR_OF_MILLENNIUM(3, "YYY"),
  YEAR_OF_CENTURY(2, "YY"),
  YEAR_OF_DECADE(1, "Y"),
  ISO_WEEK(2, "IW"),
  ISO_YEAR(4, "IYYY"),
  ISO_YEAR_OF_MILLENNIUM(3, "IYY"),
  ISO_YEAR_OF_CENTURY(2, "IY"),
  ISO_YEAR_OF_DECADE(1, "I"),
  CENTURY(2, "CC"),
  SIGNED_CENTURY(2, "SCC"),
  QUARTER(1, "Q"),
  MONTH_NAME(9, "MONTH"),
  MONTH_ABBREVIATION(3, "MON"),
  MONTH(2, "MM"),
  ROMAN_MONTH(4, "RM"),
  WEEK_OF_YEAR(2, "WW"),
  WEEK_OF_MONTH(1, "W"),
  DAY_OF_YEAR(3, "DDD"),
  DAY_OF_MONTH(2, "DD"),
  DAY_NAME(9, "DAY"),
  DAY_ABBREVIATION(3, "DY"),
  DAY_OF_WEEK(1, "D"),
  JULIAN_DAY(7, "J"),
  HOUR(2, "HH24"),
  CLOCK_HOUR(2, "HH12 HH"),
  MINUTE(2, "MI"),
  SECOND_OF_DAY(5, "SSSSS"),
  SECOND(2, "SS"),
  FRACTION(6, "FF"),
  MERIDIAN(2, "AM PM"),
  DOTTED_MERIDIAN(4, "A.M. P.M."),
  ERA(2, "AD BC"),
  DOTTED_ERA(4, "A.D. B.C."),
  ZONE_HOUR(2, "TZH"),
  ZONE_MINUTE(2, "TZM"),
  ZONE_REGION(0, "TZR"),
  ZONE_ABBREVIATION(0, "TZD"),
  /** Any run of punctuation, and X, which is the point before a fraction. */
  PUNCTUATION(0, ""),
  QUOTED(0, "");

  private final int width;
  private final String spellings;

  DateField(int width, String spellings) {
    this.width = width;
    this.spellings = spellings;
  }

  /** The digits of a number, or the letters of the longest English name. */
  int width() {
    return width;
  }

  /** The length of this field's spelling at an offset of the model; zero if it is not there. */
  int lengthAt(String model, int at) {
    for (String spelling : spellings.split(" ", -1)) {
      if (model.regionMatches(true, at, spelling, 0, spelling.length())) {
        return spelling.length();
      }
    }
    return 0;
  }

  boolean isLiteral() {
    return this == PUNCTUATION || this == QUOTED;
  }
}
