package dev.phalanx.files.csv.value;

import dev.phalanx.data.Text;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.Unsigned;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads numbers as people write them: with a decimal point or comma, thousands in groups, an
 * exponent, a currency sign, a typographic minus, or as accountants mark negative ones. One thread
 * uses an instance.
 */
public final class NumberText {
  /** What {@link #plain} answers for any other text. */
  public static final long NOT_PLAIN = Long.MIN_VALUE;

  private static final int GROUP = 3;
  private static final int LARGEST_EXPONENT = Decimal.MAX_INTEGER_DIGITS - Decimal.MAX_DIGITS;
  private static final int LARGEST_DOUBLE_EXPONENT = 324;
  private static final int SHORTEST_PHONE_NUMBER = 7;
  private static final byte[] MINUS_SIGN = utf8("\u2212");
  private static final byte[][] GROUP_MARKS = {
    utf8(" "), utf8("'"), utf8("\u00A0"), utf8("\u202F"), utf8("\u2019")
  };

  private static final byte[][] BLANKS = {utf8(" "), utf8("\u00A0")};

  private final Text normal = new Text();
  private byte[] bytes = {};
  private int at;
  private int end;
  private int wholeDigits;
  private int scale;
  private int groups;
  private int exponent;
  private byte groupMark;
  private int currency;
  private boolean isMarkedAfter;

  /** The digits of a short {@code [-]digits[.digits]}, without the point. */
  public long plain(byte[] text, int start, int stop, byte point) {
    boolean negative = text[start] == '-';
    int first = negative ? start + 1 : start;
    int pointAt = stop;
    long digits = 0;
    for (int index = first; index < stop; index++) {
      int digit = text[index] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (text[index] == point && pointAt == stop) {
        pointAt = index;
      } else {
        return NOT_PLAIN;
      }
    }
    wholeDigits = pointAt - first;
    scale = Math.max(0, stop - pointAt - 1);
    if (wholeDigits == 0 || wholeDigits + scale > Unsigned.LONG_DIGITS || pointAt == stop - 1) {
      return NOT_PLAIN;
    }
    return negative ? -digits : digits;
  }

  /** The value of any number, which may have blanks around it; NaN for other text. */
  public double approximate(byte[] text, int start, int stop, boolean decimalComma) {
    int first = start;
    int last = stop;
    while (first < last && text[first] == ' ') {
      first++;
    }
    while (first < last && text[last - 1] == ' ') {
      last--;
    }
    if (first == last) {
      return Double.NaN;
    }
    long digits = plain(text, first, last, (byte) (decimalComma ? ',' : '.'));
    if (digits != NOT_PLAIN) {
      return (double) digits / Math.pow(10, scale);
    }
    return read(text, first, last, decimalComma)
        ? Double.parseDouble(normal.toString())
        : Double.NaN;
  }

  /** The digits before the point in the last number. */
  public int wholeDigits() {
    return wholeDigits;
  }

  /** The digits after it. */
  public int scale() {
    return scale;
  }

  /** The clues of the text that {@link #plain} has just read with a decimal point. */
  public int cluesOfPlain(byte[] text, int start) {
    boolean startsWithZero = text[text[start] == '-' ? start + 1 : start] == '0';
    if (startsWithZero && wholeDigits > 1) {
      return Clues.TEXT;
    }
    if (scale == 0) {
      return Clues.NUMBER;
    }
    boolean mayBeGrouped = scale == GROUP && wholeDigits <= GROUP && !startsWithZero;
    return Clues.NUMBER | (mayBeGrouped ? Clues.EITHER_POINT : Clues.DECIMAL_POINT);
  }

  /** The clues of any text; TEXT if it is no number, or one that would lose something. */
  public int clues(byte[] text, int start, int stop) {
    boolean byComma = read(text, start, stop, /* decimalComma= */ true);
    int commaScale = scale;
    boolean byPoint = read(text, start, stop, /* decimalComma= */ false);
    if (!byPoint && !(byComma && read(text, start, stop, /* decimalComma= */ true))) {
      return Clues.TEXT;
    }
    boolean isWhole = scale == 0 && exponent == 0;
    boolean isCode =
        (wholeDigits > 1 && normal.bytes()[normal.bytes()[0] == '-' ? 1 : 0] == '0')
            || (text[start] == '+' && isWhole && wholeDigits >= SHORTEST_PHONE_NUMBER)
            || significantDigits() > Decimal.MAX_DIGITS
            || Math.abs(exponent) > LARGEST_DOUBLE_EXPONENT;
    if (isCode) {
      return Clues.TEXT;
    }
    int clues = Clues.NUMBER | Clues.IRREGULAR | currency;
    clues |=
        Math.abs(exponent) + Math.max(0, scale - Decimal.MAX_DIGITS) > LARGEST_EXPONENT
            ? Clues.FLOATING
            : 0;
    // (1) and 12- may also be a note and a code.
    boolean mayBeCode =
        groups == 0 ? isMarkedAfter : groupMark == ' ' || (groupMark == '.' && groups == GROUP);
    if (isWhole && currency == 0 && mayBeCode) {
      return clues | Clues.CODE_LIKE;
    }
    if (byPoint != byComma) {
      return clues | (byPoint ? Clues.DECIMAL_POINT : Clues.DECIMAL_COMMA);
    }
    return clues | (commaScale > 0 ? Clues.EITHER_COMMA : scale > 0 ? Clues.EITHER_POINT : 0);
  }

  /** Whether the text is a number with that decimal character, which {@link #normal} then has. */
  boolean read(byte[] text, int start, int stop, boolean decimalComma) {
    bytes = text;
    at = start;
    end = stop;
    normal.clear();
    currency = 0;
    skipCurrency();
    if (at == end) {
      return false;
    }
    boolean isBracketed = text[at] == '(' && text[end - 1] == ')';
    isMarkedAfter = isBracketed || text[end - 1] == '-';
    at += isBracketed ? 1 : 0;
    end -= isMarkedAfter ? 1 : 0;
    if (isMarkedAfter || skip('-') || skip(MINUS_SIGN)) {
      normal.append((byte) '-');
    } else {
      skip('+');
    }
    skipCurrency();
    if (!readWhole(decimalComma ? '.' : ',')) {
      return false;
    }
    scale = 0;
    if (skip(decimalComma ? ',' : '.')) {
      normal.append((byte) '.');
      scale = copyDigits();
      if (scale == 0) {
        return false;
      }
    }
    return wholeDigits + scale > 0 && readExponent() && at == end;
  }

  /** The last number that was read, as SQL writes it. */
  Text normal() {
    return normal;
  }

  /** The clue of the last number's currency; none if it had no sign. */
  int currency() {
    return currency;
  }

  /** Takes the one sign from either end, with the blanks between it and the amount. */
  private void skipCurrency() {
    for (int index = 0; index < Currency.ALL.length && currency == 0; index++) {
      Currency sign = Currency.ALL[index];
      if (sign.isAt(bytes, at, at, end)) {
        currency = sign.clue();
        at += sign.length();
        skipBlanks();
      } else if (sign.isAt(bytes, end - sign.length(), at, end)) {
        currency = sign.clue();
        end -= sign.length();
        skipLastBlank();
      }
    }
  }

  private void skipBlanks() {
    for (byte[] blank : BLANKS) {
      while (skip(blank)) {
        // Accounting formats put the sign at the cell's edge.
      }
    }
  }

  private void skipLastBlank() {
    for (byte[] blank : BLANKS) {
      int from = Math.max(at, end - blank.length);
      end = Arrays.equals(bytes, from, end, blank, 0, blank.length) ? from : end;
    }
  }

  private boolean readWhole(char mark) {
    int first = at;
    wholeDigits = copyDigits();
    groups = 0;
    boolean mayBeGrouped = wholeDigits > 0 && wholeDigits <= GROUP && bytes[first] != '0';
    groupMark = bytes[at];
    while (mayBeGrouped && bytes[at] == groupMark && skipGroupMark(mark)) {
      if (copyDigits() != GROUP) {
        return false;
      }
      groups++;
    }
    wholeDigits += GROUP * groups;
    return true;
  }

  private boolean skipGroupMark(char mark) {
    for (byte[] other : GROUP_MARKS) {
      if (skip(other)) {
        return true;
      }
    }
    return skip(mark);
  }

  private boolean readExponent() {
    exponent = 0;
    int start = at;
    if (!skip('e') && !skip('E')) {
      return true;
    }
    boolean negative = !skip('+') && skip('-');
    int first = at;
    while (isAtDigit() && at - first < GROUP) {
      exponent = 10 * exponent + bytes[at++] - '0';
    }
    exponent = negative ? -exponent : exponent;
    normal.append(bytes, start, at - start);
    return at > first;
  }

  /** From the first digit that is not zero to the last one before the exponent. */
  private int significantDigits() {
    int count = 0;
    for (int index = 0; index < normal.length(); index++) {
      byte value = normal.bytes()[index];
      if (value > '9') {
        break;
      }
      count += value > '0' || (value == '0' && count > 0) ? 1 : 0;
    }
    return count;
  }

  private int copyDigits() {
    int start = at;
    while (isAtDigit()) {
      at++;
    }
    normal.append(bytes, start, at - start);
    return at - start;
  }

  private boolean isAtDigit() {
    return at < end && bytes[at] >= '0' && bytes[at] <= '9';
  }

  private boolean skip(char wanted) {
    boolean found = at < end && bytes[at] == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private boolean skip(byte[] wanted) {
    boolean found =
        Arrays.equals(bytes, at, Math.clamp(end, at, at + wanted.length), wanted, 0, wanted.length);
    at += found ? wanted.length : 0;
    return found;
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
