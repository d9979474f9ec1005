package dev.phalanx.function.number;

import dev.phalanx.data.Representation;
import dev.phalanx.data.number.DecimalMath;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.Range;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * ROUND, TRUNC, FLOOR or CEIL of a quotient of Fixed numbers, by one division of longs. It equals
 * rounding the 38-digit quotient, which cannot come within 10^-19 of a boundary that it misses.
 */
public final class RoundedQuotients {
  private static final Map<String, String> METHODS =
      Map.of("ROUND", "round", "TRUNC", "trunc", "FLOOR", "floor", "CEIL", "ceil");

  private RoundedQuotients() {}

  /**
   * How to compute the named function of a quotient, if it is one of these and the ranges allow.
   */
  public static Optional<Implementation> of(
      String rounding, Representation.Fixed dividend, Representation.Fixed divisor, long places) {
    String name = METHODS.get(rounding);
    if (name == null || places < 0 || places > Representation.Fixed.MAX_SCALE) {
      return Optional.empty();
    }
    // With the dividend's scale higher by the places, the quotient of longs is the unscaled result.
    int scale = Math.max(dividend.scale(), divisor.scale() + (int) places);
    Range above = Range.of(dividend).atScale(scale);
    Range below = Range.of(divisor).atScale(scale - (int) places);
    if (!above.fits() || !below.fits()) {
      return Optional.empty();
    }
    BigInteger least = below.min().max(below.max().negate()).max(BigInteger.ONE);
    BigInteger most = above.magnitude().divide(least).add(BigInteger.ONE);
    boolean negative = above.low() < 0 || below.low() < 0;
    Range result =
        new Range(negative ? most.negate() : BigInteger.ZERO, most, BigInteger.ONE, (int) places);
    Method method = Methods.of(RoundedQuotients.class, name);
    return Optional.of(result)
        .filter(Range::fits)
        .map(range ->
            new Implementation(
                method,
                List.of(above.toFixed(dividend.nullable()), below.toFixed(divisor.nullable())),
                List.of(),
                range.toFixed(dividend.nullable() || divisor.nullable()),
                true));
  }

  /** Halves go away from zero. */
  public static long round(long dividend, long divisor) {
    long half = Math.abs(nonzero(divisor)) / 2;
    long sign = dividend >> 63;
    return (dividend + ((half ^ sign) - sign)) / divisor;
  }

  public static long trunc(long dividend, long divisor) {
    return dividend / nonzero(divisor);
  }

  public static long floor(long dividend, long divisor) {
    return Math.floorDiv(dividend, nonzero(divisor));
  }

  public static long ceil(long dividend, long divisor) {
    return Math.ceilDiv(dividend, nonzero(divisor));
  }

  private static long nonzero(long divisor) {
    if (divisor == 0) {
      throw DecimalMath.divisionByZero();
    }
    return divisor;
  }
}
