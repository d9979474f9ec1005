package dev.phalanx.files;

import dev.phalanx.data.Column;
import dev.phalanx.data.Decimal;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.LongColumn;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.Unsigned;
import dev.phalanx.function.Spare;
import dev.phalanx.function.cast.NumberTarget;
import dev.phalanx.function.cast.ToNumber;

/**
 * Reads numbers. Nearly all are short and need no rounding, and take a path that knows only longs;
 * the rest take the general conversion.
 */
final class NumberConverter implements FieldConverter {
  private static final long NOT_PLAIN = Long.MIN_VALUE;

  private final NumberTarget target;
  private final int maxWholeDigits;
  private final int maxFractionDigits;
  private final Text text = new Text();
  private final Spare spare = new Spare();

  /** The digits after the point in the last plain number. */
  private int fractionDigits;

  NumberConverter(SqlType type) {
    target = new NumberTarget(type, null);
    if (type instanceof SqlType.ScaledNumber(int precision, int scale)) {
      maxWholeDigits = precision - scale;
      maxFractionDigits = scale;
    } else {
      maxWholeDigits = Unsigned.LONG_DIGITS;
      maxFractionDigits = Unsigned.LONG_DIGITS;
    }
  }

  @Override
  public void convert(FieldCursor fields, Column into) {
    if (into instanceof DecimalColumn decimals) {
      convertWide(fields, decimals);
    } else {
      convertFixed(fields, (LongColumn) into);
    }
  }

  private void convertFixed(FieldCursor fields, LongColumn into) {
    long[] values = into.values();
    while (fields.next(into)) {
      long digits = plainDigits(fields.bytes(), fields.start(), fields.end());
      values[fields.row()] =
          digits == NOT_PLAIN
              ? ToNumber.textToFixed(fields.view(text), target, spare)
              : digits * Unsigned.powerOfTen(maxFractionDigits - fractionDigits);
    }
  }

  private void convertWide(FieldCursor fields, DecimalColumn into) {
    Decimal number = spare.number();
    while (fields.next(into)) {
      long digits = plainDigits(fields.bytes(), fields.start(), fields.end());
      if (digits == NOT_PLAIN) {
        ToNumber.textToWide(fields.view(text), target, number);
      } else {
        number.setFixed(digits, fractionDigits);
      }
      into.set(fields.row(), number);
    }
  }

  /** The digits of {@code [-]digits[.digits]} without the point, if the type holds it as it is. */
  private long plainDigits(byte[] bytes, int start, int end) {
    boolean negative = bytes[start] == '-';
    int first = negative ? start + 1 : start;
    int point = end;
    long digits = 0;
    for (int at = first; at < end; at++) {
      int digit = bytes[at] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (bytes[at] == '.' && point == end) {
        point = at;
      } else {
        return NOT_PLAIN;
      }
    }
    fractionDigits = Math.max(0, end - point - 1);
    boolean plain =
        point > first
            && end - first <= Unsigned.LONG_DIGITS
            && point - first <= maxWholeDigits
            && fractionDigits <= maxFractionDigits;
    if (!plain) {
      return NOT_PLAIN;
    }
    return negative ? -digits : digits;
  }
}
