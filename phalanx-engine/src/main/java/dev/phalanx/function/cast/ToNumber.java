package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.DecimalText;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.Range;
import dev.phalanx.function.number.DecimalCharacter;
import dev.phalanx.function.number.FixedMath;
import dev.phalanx.function.scratch.SessionNls;
import dev.phalanx.function.scratch.Spare;
import dev.phalanx.function.text.Utf8;
import dev.phalanx.runtime.StatementContext;
import java.math.BigDecimal;
import java.util.List;

/** Conversions to NUMBER. The result is Fixed wherever the argument or the type allows. */
public final class ToNumber {
  private ToNumber() {}

  static Implementation choose(SqlType from, Representation value, NumberTarget target) {
    if (value instanceof Representation.Fixed fixed) {
      if (!(target.type() instanceof SqlType.ScaledNumber scaled)) {
        return Conversion.unchanged(value);
      }
      if (scaled.scale() >= 0) {
        return chooseForFixed(fixed, scaled, target);
      }
    }
    Representation result = Representation.widest(target.type(), value.nullable());
    boolean toFixed = result instanceof Representation.Fixed;
    String method =
        switch (value) {
          case Representation.Fixed _, Representation.Wide _ ->
              toFixed ? "wideToFixed" : "wideToWide";
          case Representation.Floating _ when from instanceof SqlType.BinaryFloat ->
              toFixed ? "floatToFixed" : "floatToWide";
          case Representation.Floating _ -> toFixed ? "doubleToFixed" : "doubleToWide";
          case Representation.Bytes _, Representation.Coded _ ->
              toFixed ? "localTextToFixed" : "localTextToWide";
        };
    boolean harmless = from.family() == SqlType.Family.NUMBER && holds(target.type(), from);
    SqlType source = value instanceof Representation.Fixed ? SqlType.NUMBER : from;
    return new Implementation(
        Methods.of(ToNumber.class, method),
        List.of(Call.generalForm(source, value)),
        List.of(target),
        result,
        !harmless);
  }

  public static void wideToWide(Decimal value, NumberTarget target, Decimal result) {
    target.fit(value, result);
  }

  public static long wideToFixed(Decimal value, NumberTarget target, Spare spare) {
    target.fit(value, spare.number());
    return spare.number().toFixed(target.scale());
  }

  public static void textToWide(Text text, NumberTarget target, Decimal result) {
    if (!DecimalText.parse(text.bytes(), text.start(), text.end(), result)) {
      throw invalidNumber(text);
    }
    target.fit(result, result);
  }

  public static long textToFixed(Text text, NumberTarget target, Spare spare) {
    textToWide(text, target, spare.number());
    return spare.number().toFixed(target.scale());
  }

  /** Reads a number that has the session's decimal character. */
  public static void localTextToWide(
      Text text,
      NumberTarget target,
      StatementContext context,
      SessionNls session,
      Spare spare,
      Decimal result) {
    Text plain =
        DecimalCharacter.exchangePoint(text, session.decimalCharacter(context), spare.text());
    if (!DecimalText.parse(plain.bytes(), plain.start(), plain.end(), result)) {
      throw invalidNumber(text);
    }
    target.fit(result, result);
  }

  public static long localTextToFixed(
      Text text, NumberTarget target, StatementContext context, SessionNls session, Spare spare) {
    localTextToWide(text, target, context, session, spare, spare.number());
    return spare.number().toFixed(target.scale());
  }

  public static void floatToWide(double value, NumberTarget target, Decimal result) {
    doubleToWide(byItsDigits(value), target, result);
  }

  public static long floatToFixed(double value, NumberTarget target, Spare spare) {
    return doubleToFixed(byItsDigits(value), target, spare);
  }

  public static void doubleToWide(double value, NumberTarget target, Decimal result) {
    shortestDecimal(value, result);
    target.fit(result, result);
  }

  public static long doubleToFixed(double value, NumberTarget target, Spare spare) {
    doubleToWide(value, target, spare.number());
    return spare.number().toFixed(target.scale());
  }

  /** Rounds to units, and fails unless the magnitude is then at most {@code bound}. */
  public static long roundAndCheck(
      long value, long unit, long bound, int scale, NumberTarget target) {
    long rounded = FixedMath.round(value, unit);
    if (rounded > bound || rounded < -bound) {
      throw target.exceededBy(BigDecimal.valueOf(rounded, scale));
    }
    return rounded;
  }

  /** The double with the same shortest digits as a float, so that 0.1f becomes 0.1. */
  static double byItsDigits(double single) {
    return Double.parseDouble(Float.toString((float) single));
  }

  static DatabaseException invalidNumber(Text text) {
    return ErrorCode.INVALID_NUMBER.error("invalid number " + Utf8.quoted(text));
  }

  /** The shortest decimal that converts back to the same double. */
  private static void shortestDecimal(double value, Decimal result) {
    if (Double.isNaN(value)) {
      throw ErrorCode.INVALID_NUMBER.error("invalid number: a NUMBER cannot hold NaN");
    }
    if (Double.isInfinite(value)) {
      throw ErrorCode.NUMERIC_OVERFLOW.error("numeric overflow: a NUMBER cannot hold infinity");
    }
    // Up to fifteen digits, only one decimal converts to a given double.
    for (int scale = 0; scale <= Unsigned.LONG_DIGITS; scale++) {
      double power = (double) Unsigned.powerOfTen(scale);
      double unscaled = Math.rint(value * power);
      if (Math.abs(unscaled) < 1e15 && unscaled / power == value) {
        result.setFixed((long) unscaled, scale);
        return;
      }
    }
    result.set(BigDecimal.valueOf(value));
  }

  private static Implementation chooseForFixed(
      Representation.Fixed value, SqlType.ScaledNumber type, NumberTarget target) {
    int scale = Math.min(value.scale(), type.scale());
    long unit = Unsigned.powerOfTen(value.scale() - scale);
    Range rounded = Range.of(value).map(unscaled -> FixedMath.round(unscaled, unit), 1, scale);
    int digits = Math.max(0, type.precision() - type.scale() + scale);
    long bound = digits > Unsigned.LONG_DIGITS ? Long.MAX_VALUE : Unsigned.powerOfTen(digits) - 1;
    if (rounded.low() >= -bound && rounded.high() <= bound) {
      return unit == 1
          ? Conversion.unchanged(value)
          : new Implementation(
              Methods.of(FixedMath.class, "round"),
              List.of(value),
              List.of(unit),
              rounded.toFixed(value.nullable()),
              false);
    }
    return new Implementation(
        Methods.of(ToNumber.class, "roundAndCheck"),
        List.of(value),
        List.of(unit, bound, scale, target),
        rounded
            .map(unscaled -> Math.clamp(unscaled, -bound, bound), 1, scale)
            .toFixed(value.nullable()),
        true);
  }

  /** Whether one NUMBER type holds every value of another. */
  private static boolean holds(SqlType target, SqlType source) {
    return !(target instanceof SqlType.ScaledNumber to)
        || (source instanceof SqlType.ScaledNumber from
            && from.scale() <= to.scale()
            && from.precision() - from.scale() <= to.precision() - to.scale());
  }
}
