package dev.phalanx.files.csv.value;

/** What values reveal about their column, as bits that accumulate. */
public final class Clues {
  /** A value that nothing but text holds without loss. */
  public static final int TEXT = 1;

  public static final int BOOLEAN = 1 << 1;
  public static final int NUMBER = 1 << 2;
  public static final int DATETIME = 1 << 3;

  /**
   * Blanks, a mark such as NA, or the NULL text in quotes: text in a column of text, and NULL in
   * any other.
   */
  public static final int BLANK = 1 << 4;

  /** A number that is not short and plain, or a date that is not ISO 8601. */
  public static final int IRREGULAR = 1 << 5;

  /** NaN, an infinity, or an exponent beyond those of NUMBER. */
  public static final int FLOATING = 1 << 6;

  /** A number only if the decimal character is a point, as {@code 1.5} and {@code 1,234,567}. */
  public static final int DECIMAL_POINT = 1 << 7;

  public static final int DECIMAL_COMMA = 1 << 8;

  /** Such as {@code 1.234}, which is another number if the decimal character is a comma. */
  public static final int EITHER_POINT = 1 << 9;

  public static final int EITHER_COMMA = 1 << 10;

  /**
   * Such as {@code 555 123 456}, {@code (1)} or {@code 192.168.100.200}: a number only among
   * clearer ones.
   */
  public static final int CODE_LIKE = 1 << 11;

  public static final int TIME_OF_DAY = 1 << 12;
  public static final int ZONED = 1 << 13;
  public static final int UNZONED = 1 << 14;

  /** A date only if the day comes first, as {@code 31/01/2024}. */
  public static final int DAY_FIRST = 1 << 15;

  public static final int MONTH_FIRST = 1 << 16;

  /** Such as {@code 01/02/2024}. */
  public static final int EITHER_FIRST = 1 << 17;

  /** A bit for each {@link Currency}. */
  static final int CURRENCIES = 0b1111 << 18;

  private static final int KINDS = TEXT | BOOLEAN | NUMBER | DATETIME;

  private Clues() {}

  public static boolean hasAny(int clues, int wanted) {
    return (clues & wanted) != 0;
  }

  public static boolean hasAll(int clues, int wanted) {
    return (clues & wanted) == wanted;
  }

  /** The one kind that holds all the values: BOOLEAN, NUMBER, DATETIME or TEXT. */
  public static int kind(int clues) {
    boolean isMixed =
        Integer.bitCount(clues & KINDS) != 1
            || Integer.bitCount(clues & CURRENCIES) > 1
            || hasAll(clues, ZONED | UNZONED)
            || (hasAny(clues, CODE_LIKE) && !hasAny(clues, DECIMAL_POINT | DECIMAL_COMMA));
    return isMixed ? TEXT : clues & KINDS;
  }

  /** Whether no one spelling reads all the values. */
  public static boolean contradict(int clues) {
    return hasAll(clues, DECIMAL_POINT | DECIMAL_COMMA) || hasAll(clues, DAY_FIRST | MONTH_FIRST);
  }
}
