package dev.phalanx.function.number;

import dev.phalanx.data.number.Unsigned;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.Range;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** The range rules of numbers. Each takes a call whose arguments are all Fixed. */
public final class NumberRanges {
  private NumberRanges() {}

  public static Implementation identity(Call call) {
    return call.unchecked(fixed("identity"), List.of(call.range(0)), call.range(0));
  }

  public static Implementation sum(Call call) {
    List<Range> terms = aligned(call);
    return call.unchecked(fixed("add"), terms, terms.get(0).plus(terms.get(1)));
  }

  public static Implementation difference(Call call) {
    List<Range> terms = aligned(call);
    return call.unchecked(fixed("subtract"), terms, terms.get(0).plus(terms.get(1).negate()));
  }

  public static Implementation product(Call call) {
    Range product = call.range(0).times(call.range(1));
    if (product.fits()) {
      return call.unchecked(fixed("multiply"), List.of(call.range(0), call.range(1)), product);
    }
    return new Implementation(
        fixed("multiplyToWide"),
        call.arguments(),
        List.of(product.scale()),
        call.general().result(),
        false);
  }

  /** Division by a constant made of twos and fives, such as 100, is an exact multiplication. */
  public static Implementation quotient(Call call) {
    Range divisor = call.range(1);
    if (divisor.constant().isEmpty() || !dividesPowerOfTen(divisor.low())) {
      return call.general();
    }
    Range reciprocal = Range.exactly(BigDecimal.ONE.divide(divisor.constant().orElseThrow()));
    return call.unchecked(
        fixed("multiplyByReciprocal"),
        List.of(call.range(0), divisor),
        call.range(0).times(reciprocal),
        reciprocal.min().longValue());
  }

  public static Implementation negation(Call call) {
    return call.unchecked(fixed("negate"), List.of(call.range(0)), call.range(0).negate());
  }

  public static Implementation absolute(Call call) {
    Range value = call.range(0);
    if (value.low() >= 0) {
      return identity(call);
    }
    if (value.high() <= 0) {
      return negation(call);
    }
    Range result = new Range(BigInteger.ZERO, value.magnitude(), value.divisor(), value.scale());
    return call.unchecked(fixed("abs"), List.of(value), result);
  }

  public static Implementation sign(Call call) {
    Range value = call.range(0);
    return call.unchecked(fixed("sign"), List.of(value), value.map(FixedMath::sign, 1, 0));
  }

  public static Implementation greatest(Call call) {
    List<Range> both = aligned(call);
    return call.unchecked(fixed("greatest"), both, greatest(both.get(0), both.get(1)));
  }

  public static Implementation least(Call call) {
    List<Range> both = aligned(call);
    Range result = greatest(both.get(0).negate(), both.get(1).negate()).negate();
    return call.unchecked(fixed("least"), both, result);
  }

  public static Implementation remainder(Call call) {
    List<Range> operands = aligned(call);
    Range dividend = operands.get(0);
    Range divisor = operands.get(1);
    boolean mayBeZero = divisor.min().signum() <= 0 && divisor.max().signum() >= 0;
    BigInteger bound =
        mayBeZero ? dividend.magnitude() : divisor.magnitude().subtract(BigInteger.ONE);
    Range result =
        new Range(
            dividend.min().max(bound.negate()).min(BigInteger.ZERO),
            dividend.max().min(bound).max(BigInteger.ZERO),
            BigInteger.ONE,
            dividend.scale());
    return call.unchecked(fixed("mod"), operands, result);
  }

  public static Implementation ceiling(Call call) {
    long unit = Unsigned.powerOfTen(call.range(0).scale());
    return whole(call, "ceil", value -> FixedMath.ceil(value, unit));
  }

  public static Implementation floor(Call call) {
    long unit = Unsigned.powerOfTen(call.range(0).scale());
    return whole(call, "floor", value -> FixedMath.floor(value, unit));
  }

  /** ROUND or TRUNC, to a whole number or to a constant count of places. */
  public static Implementation rounded(Call call, RoundingMode mode) {
    boolean truncate = mode == RoundingMode.DOWN;
    Range value = call.range(0);
    if (call.arguments().size() == 1) {
      long unit = Unsigned.powerOfTen(value.scale());
      return whole(call, truncate ? "trunc" : "round", rounding(truncate, unit, 1));
    }
    Range count = call.range(1);
    if (count.constant().isEmpty() || count.scale() != 0) {
      return call.general();
    }
    long places = Math.min(count.low(), value.scale());
    if (value.scale() - places > Unsigned.LONG_DIGITS) {
      return call.general();
    }
    long unit = Unsigned.powerOfTen(value.scale() - (int) places);
    long zeros = Unsigned.powerOfTen((int) Math.max(0, -places));
    return call.unchecked(
        fixed(truncate ? "truncToPlaces" : "roundToPlaces"),
        List.of(value, count),
        value.map(rounding(truncate, unit, zeros), zeros, (int) Math.max(0, places)),
        unit,
        zeros);
  }

  private static LongUnaryOperator rounding(boolean truncate, long unit, long zeros) {
    return truncate
        ? value -> FixedMath.trunc(value, unit) * zeros
        : value -> FixedMath.round(value, unit) * zeros;
  }

  private static Implementation whole(Call call, String method, LongUnaryOperator function) {
    Range value = call.range(0);
    if (value.scale() == 0) {
      return identity(call);
    }
    return call.unchecked(
        fixed(method),
        List.of(value),
        value.map(function, 1, 0),
        Unsigned.powerOfTen(value.scale()));
  }

  private static Range greatest(Range left, Range right) {
    BigInteger step = left.step().gcd(right.step()).gcd(left.min().subtract(right.min()));
    return new Range(left.min().max(right.min()), left.max().max(right.max()), step, left.scale());
  }

  /** Both arguments at the larger of their scales. */
  private static List<Range> aligned(Call call) {
    int scale = Math.max(call.range(0).scale(), call.range(1).scale());
    return List.of(call.range(0).atScale(scale), call.range(1).atScale(scale));
  }

  private static boolean dividesPowerOfTen(long divisor) {
    long rest = Math.abs(divisor);
    while (rest != 0 && rest % 5 == 0) {
      rest /= 5;
    }
    return Long.bitCount(rest) == 1;
  }

  private static Method fixed(String name) {
    return Methods.of(FixedMath.class, name);
  }
}
