package dev.phalanx.parquet.write;

import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.data.value.Values;

/**
 * Finds the room that a column's values need, where its SQL type leaves that open. A Parquet column
 * has one scale, and its dates have no time, so the choice of a type has to wait for the last row.
 */
final class Survey {
  private static final int LONGEST_LONG = Unsigned.LONG_DIGITS + 1;

  private final Field field;
  private final Decimal number = new Decimal();
  private int scale;
  private int wholeDigits;
  private boolean exceedsLong;
  private boolean hasTime;
  private boolean hasNegative;

  Survey(Field field) {
    this.field = field;
    if (!isNeeded() && field.representation() instanceof Representation.Fixed fixed) {
      scale = fixed.scale();
      hasNegative = fixed.min() < 0;
      long largest = Math.max(Math.abs(fixed.min()), Math.abs(fixed.max()));
      wholeDigits = Long.toString(largest).length() - scale;
    }
  }

  /** False if the type or the representation tells enough. */
  boolean isNeeded() {
    boolean isWide = field.representation() instanceof Representation.Wide;
    return switch (field.type()) {
      case SqlType.AnyNumber _ -> isWide;
      case SqlType.ScaledNumber(int precision, int digits) ->
          isWide && digits <= 0 && precision - digits >= LONGEST_LONG;
      case SqlType.DayInterval _, SqlType.YearInterval _ -> isWide;
      case SqlType.Date _ ->
          !(field.representation() instanceof Representation.Fixed days
              && days.min() % Values.MICROS_PER_DAY == 0
              && days.step() % Values.MICROS_PER_DAY == 0);
      default -> false;
    };
  }

  void add(Column column, int count) {
    if (column instanceof DecimalColumn numbers) {
      for (int row = 0; row < count; row++) {
        numbers.get(row, number);
        addNumber();
      }
      return;
    }
    long[] times = column.lane(0);
    for (int row = 0; row < count; row++) {
      hasTime |= times[row] % Values.MICROS_PER_DAY != 0;
    }
  }

  /** The most digits after the point. */
  int scale() {
    return scale;
  }

  /** The digits of a decimal that holds every value at {@link #scale}. */
  int precision() {
    return Math.max(1, Math.max(0, wholeDigits) + scale);
  }

  /** Whether the whole part of every value fits a long. */
  boolean fitsLong() {
    return !exceedsLong;
  }

  boolean hasTime() {
    return hasTime;
  }

  boolean hasNegative() {
    return hasNegative;
  }

  /** The most digits before the point. */
  int wholeDigits() {
    return wholeDigits;
  }

  private void addNumber() {
    hasNegative |= number.signum() < 0;
    if (-number.exponent() > scale) {
      number.normalize();
      scale = Math.max(scale, -number.exponent());
    }
    int whole = number.signum() == 0 ? 0 : number.integerDigits();
    wholeDigits = Math.max(wholeDigits, whole);
    if (whole >= LONGEST_LONG && !exceedsLong && !(number.exponent() == 0 && number.fitsLong())) {
      exceedsLong = number.toBigDecimal().toBigInteger().bitLength() >= Long.SIZE;
    }
  }
}
