package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.DecimalText;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.scratch.Spare;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Conversions to BINARY_DOUBLE and BINARY_FLOAT, each of which gives the nearest one. */
public final class ToDouble {
  /** Integers up to this magnitude are doubles exactly. */
  private static final long EXACT_LIMIT = 1L << 53;

  private ToDouble() {}

  static Implementation choose(SqlType from, Representation value, SqlType to) {
    Representation result = new Representation.Floating(value.nullable());
    boolean toFloat = to instanceof SqlType.BinaryFloat;
    if (!toFloat
        && value instanceof Representation.Fixed fixed
        && fixed.min() >= -EXACT_LIMIT
        && fixed.max() <= EXACT_LIMIT) {
      return new Implementation(
          Methods.of(ToDouble.class, "fromFixed"),
          List.of(value),
          List.of(Unsigned.powerOfTen(fixed.scale())),
          result,
          false);
    }
    String method =
        switch (value) {
          case Representation.Fixed _, Representation.Wide _ ->
              toFloat ? "floatFromWide" : "fromWide";
          case Representation.Floating _ -> toFloat ? "floatFromDouble" : "fromDouble";
          case Representation.Bytes _, Representation.Coded _ ->
              toFloat ? "floatFromText" : "fromText";
        };
    return new Implementation(
        Methods.of(ToDouble.class, method),
        List.of(
            Call.generalForm(
                from.family() == SqlType.Family.BOOLEAN ? SqlType.NUMBER : from, value)),
        List.of(),
        result,
        from.family() == SqlType.Family.TEXT);
  }

  public static double fromFixed(long unscaled, long unit) {
    return unscaled / (double) unit;
  }

  public static double fromWide(Decimal value) {
    return value.toDouble();
  }

  public static double fromDouble(double value) {
    return value;
  }

  public static double floatFromWide(Decimal value) {
    return (float) value.toDouble();
  }

  public static double floatFromDouble(double value) {
    return (float) value;
  }

  public static double floatFromText(Text text, Spare spare) {
    return (float) fromText(text, spare);
  }

  public static double fromText(Text text, Spare spare) {
    if (!hasLetter(text) && text.length() <= Decimal.MAX_DIGITS) {
      if (!DecimalText.parse(text.bytes(), text.start(), text.end(), spare.number())) {
        throw ToNumber.invalidNumber(text);
      }
      return spare.number().toDouble();
    }
    String spelled = text.toString().strip().toUpperCase(Locale.ROOT);
    return switch (spelled) {
      case "NAN" -> Double.NaN;
      case "INF", "+INF", "INFINITY", "+INFINITY" -> Double.POSITIVE_INFINITY;
      case "-INF", "-INFINITY" -> Double.NEGATIVE_INFINITY;
      default -> {
        try {
          yield new BigDecimal(spelled).doubleValue();
        } catch (NumberFormatException _) {
          throw ToNumber.invalidNumber(text);
        }
      }
    };
  }

  /** Without a name or an exponent, a short text is exactly a NUMBER. */
  private static boolean hasLetter(Text text) {
    for (int at = text.start(); at < text.end(); at++) {
      if (text.bytes()[at] > '9') {
        return true;
      }
    }
    return false;
  }
}
