package dev.phalanx.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;

/**
 * A reusable slot for one NUMBER: {@code coefficient * 10^exponent}, the coefficient a signed
 * 128-bit integer of at most 38 digits. One value has many forms (15e0, 150e-1); {@link #normalize}
 * picks the one that keys use.
 */
public final class Decimal {
  public static final MathContext PRECISION = new MathContext(38, RoundingMode.HALF_UP);

  private long high;
  private long low;
  private int exponent;

  public long high() {
    return high;
  }

  public long low() {
    return low;
  }

  public int exponent() {
    return exponent;
  }

  /** Whether the coefficient is just {@link #low}. */
  public boolean fitsLong() {
    return high == low >> 63;
  }

  public void set(long high, long low, int exponent) {
    this.high = high;
    this.low = low;
    this.exponent = exponent;
  }

  public void set(Decimal other) {
    set(other.high, other.low, other.exponent);
  }

  /** Becomes {@code unscaled * 10^-scale}. */
  public void setFixed(long unscaled, int scale) {
    set(unscaled >> 63, unscaled, -scale);
  }

  /** Becomes the value, rounded to 38 digits. */
  public void set(BigDecimal value) {
    BigDecimal rounded = value.round(PRECISION);
    BigInteger coefficient = rounded.unscaledValue();
    set(coefficient.shiftRight(Long.SIZE).longValue(), coefficient.longValue(), -rounded.scale());
  }

  /** The value times 10^scale, which the caller knows to be an integer that fits a long. */
  public long toFixed(int scale) {
    return toBigDecimal().movePointRight(scale).longValueExact();
  }

  public BigDecimal toBigDecimal() {
    if (fitsLong()) {
      return BigDecimal.valueOf(low, -exponent);
    }
    byte[] coefficient = ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array();
    return new BigDecimal(new BigInteger(coefficient), -exponent);
  }

  /** Strips the coefficient's trailing zeros; zero gets exponent 0. */
  public void normalize() {
    set(toBigDecimal().stripTrailingZeros());
  }

  /** A long that never decreases as the value grows, and tells most values apart. For sorting. */
  public long orderPrefix() {
    return Doubles.orderKey(Double.doubleToLongBits(toBigDecimal().doubleValue()));
  }

  public static int compare(Decimal left, Decimal right) {
    return left.toBigDecimal().compareTo(right.toBigDecimal());
  }

  @Override
  public String toString() {
    return toBigDecimal().toPlainString();
  }
}
