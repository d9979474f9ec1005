package dev.phalanx.function.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/**
 * The elementary functions, to well over the digits of a NUMBER. Series are summed in binary fixed
 * point, which needs no division by powers of ten. The inverse functions start from a double, and
 * correct it by a short series.
 */
final class Series {
  static final MathContext DIGITS = new MathContext(60);

  /** Long enough to take whole turns off any NUMBER. */
  static final BigDecimal PI = machin();

  private static final int BITS = 224;
  private static final BigInteger ONE = BigInteger.ONE.shiftLeft(BITS);
  private static final BigDecimal SCALE = new BigDecimal(ONE);
  private static final BigInteger DECIMAL_SCALE = BigInteger.TEN.pow(DIGITS.getPrecision());
  private static final BigDecimal NEGLIGIBLE = new BigDecimal("1e-12");
  private static final int HALVINGS = 10;

  private Series() {}

  /** For an argument of at most some hundreds. */
  static BigDecimal exp(BigDecimal value) {
    BigInteger magnitude = toFixed(value.abs());
    int halvings = Math.max(0, magnitude.bitLength() - BITS + HALVINGS);
    BigInteger part = magnitude.shiftRight(halvings);
    BigInteger sum = ONE;
    BigInteger term = part;
    for (int order = 2; term.signum() != 0; order++) {
      sum = sum.add(term);
      term = term.multiply(part).shiftRight(BITS).divide(BigInteger.valueOf(order));
    }
    for (int done = 0; done < halvings; done++) {
      sum = sum.multiply(sum).shiftRight(BITS);
    }
    return value.signum() < 0 ? BigDecimal.ONE.divide(fromFixed(sum), DIGITS) : fromFixed(sum);
  }

  static BigDecimal ln(BigDecimal value) {
    boolean nearOne = value.subtract(BigDecimal.ONE).abs().compareTo(NEGLIGIBLE) < 0;
    BigDecimal guess =
        nearOne ? BigDecimal.ZERO : BigDecimal.valueOf(Math.log(value.doubleValue()));
    BigDecimal power = exp(guess);
    BigDecimal rest = value.subtract(power).divide(value.add(power), DIGITS);
    return guess.add(rest.add(thirdOfCube(rest)).multiply(BigDecimal.TWO), DIGITS);
  }

  static BigDecimal sin(BigDecimal angle) {
    BigDecimal reduced = reduce(angle);
    return reduced.multiply(evenSeries(reduced, 1, -1), DIGITS);
  }

  static BigDecimal cos(BigDecimal angle) {
    return evenSeries(reduce(angle), 0, -1);
  }

  static BigDecimal sinh(BigDecimal value) {
    return value.abs().compareTo(BigDecimal.ONE) < 0
        ? value.multiply(evenSeries(value, 1, 1), DIGITS)
        : exp(value).subtract(exp(value.negate())).divide(BigDecimal.TWO, DIGITS);
  }

  static BigDecimal cosh(BigDecimal value) {
    return exp(value).add(exp(value.negate())).divide(BigDecimal.TWO, DIGITS);
  }

  /** The angle of a point other than the origin. */
  static BigDecimal atan2(BigDecimal y, BigDecimal x) {
    BigDecimal guess = BigDecimal.valueOf(Math.atan2(y.doubleValue(), x.doubleValue()));
    BigDecimal sin = sin(guess);
    BigDecimal cos = cos(guess);
    BigDecimal rest =
        y.multiply(cos)
            .subtract(x.multiply(sin))
            .divide(x.multiply(cos).add(y.multiply(sin)), DIGITS);
    return guess.add(rest.subtract(thirdOfCube(rest)), DIGITS);
  }

  private static BigDecimal thirdOfCube(BigDecimal value) {
    return value.pow(3, DIGITS).divide(BigDecimal.valueOf(3), DIGITS);
  }

  private static BigDecimal reduce(BigDecimal angle) {
    return angle.abs().compareTo(BigDecimal.TEN) < 0 ? angle : angle.remainder(PI.add(PI));
  }

  /** The sum of {@code (sign * value^2)^k / (2k + offset)!}. */
  private static BigDecimal evenSeries(BigDecimal value, int offset, int sign) {
    BigInteger square = toFixed(value).pow(2).shiftRight(BITS);
    BigInteger sum = BigInteger.ZERO;
    BigInteger term = ONE;
    for (long order = 2L + offset; term.signum() != 0; order += 2) {
      sum = sum.add(term);
      term =
          term.multiply(square)
              .shiftRight(BITS)
              .divide(BigInteger.valueOf(sign * order * (order - 1)));
    }
    return fromFixed(sum);
  }

  private static BigInteger toFixed(BigDecimal value) {
    return value.multiply(SCALE).toBigInteger();
  }

  private static BigDecimal fromFixed(BigInteger value) {
    return new BigDecimal(value.multiply(DECIMAL_SCALE).shiftRight(BITS), DIGITS.getPrecision());
  }

  private static BigDecimal machin() {
    int places = 200;
    BigInteger unit = BigInteger.TEN.pow(places);
    return new BigDecimal(
        arccot(5, unit).shiftLeft(4).subtract(arccot(239, unit).shiftLeft(2)), places);
  }

  private static BigInteger arccot(long value, BigInteger unit) {
    BigInteger sum = BigInteger.ZERO;
    BigInteger power = unit.divide(BigInteger.valueOf(value));
    for (int order = 1; power.signum() != 0; order += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(order)));
      power = power.divide(BigInteger.valueOf(-value * value));
    }
    return sum;
  }
}
