package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.DecimalText;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.function.datetime.DateWriter;
import dev.phalanx.function.interval.IntervalText;
import dev.phalanx.function.number.DecimalCharacter;
import dev.phalanx.function.scratch.SessionNls;
import dev.phalanx.function.scratch.Spare;
import dev.phalanx.function.text.Utf8;
import dev.phalanx.runtime.StatementContext;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Conversions to VARCHAR2 and CHAR. */
public final class ToText {
  private static final Text TRUE = Text.of("TRUE");
  private static final Text FALSE = Text.of("FALSE");

  private ToText() {}

  static Implementation choose(SqlType from, Representation value, TextTarget target) {
    String method =
        switch (from.family()) {
          case NUMBER -> "fromNumber";
          case DOUBLE -> "fromDouble";
          case TEXT, RAW -> SqlType.isClob(from) ? "fromClob" : "fromText";
          case DATETIME -> "fromDatetime";
          case ZONED -> "fromZoned";
          case MONTHS, SECONDS -> "fromInterval";
          case BOOLEAN, NULL -> "fromBoolean";
        };
    boolean canFail =
        switch (from.family()) {
          case NUMBER, DOUBLE, MONTHS, SECONDS -> target.length() < DecimalText.MAX_LENGTH;
          case TEXT, RAW -> target.column() != null || SqlType.isClob(from);
          case ZONED -> true;
          case DATETIME -> target.length() < DateFormats.TEXT_LENGTH;
          case BOOLEAN, NULL -> target.length() < FALSE.length();
        };
    // Cutting to fewer bytes than the first character has leaves nothing.
    boolean mayBeEmpty =
        from.family() == SqlType.Family.TEXT
            && target.column() == null
            && target.length() < Utf8.MAX_BYTES
            && !target.holds(TextTarget.of(from, null));
    Method implementation = Methods.of(ToText.class, method);
    return new Implementation(
        implementation,
        List.of(Call.generalForm(from, value)),
        List.of(implementation.getParameterTypes()).contains(SqlType.class)
            ? List.of(target, from)
            : List.of(target),
        new Representation.Bytes(value.nullable() || mayBeEmpty),
        canFail);
  }

  public static void fromText(Text text, TextTarget target, Text result) {
    target.fit(text, result);
  }

  /** As in Oracle, not even a CAST cuts a CLOB. */
  public static void fromClob(Text text, TextTarget target, Text result) {
    target.requireRoom(text);
    target.fit(text, result);
  }

  public static void fromNumber(
      Decimal value, TextTarget target, StatementContext context, SessionNls session, Text result) {
    result.clear();
    DecimalText.append(value, result);
    DecimalCharacter.localizePoint(result, session.decimalCharacter(context));
    target.complete(result);
  }

  public static void fromDouble(
      double value,
      TextTarget target,
      SqlType type,
      StatementContext context,
      SessionNls session,
      Text result) {
    result.clear();
    result.append(spell(type instanceof SqlType.BinaryFloat ? ToNumber.byItsDigits(value) : value));
    DecimalCharacter.localizePoint(result, session.decimalCharacter(context));
    target.complete(result);
  }

  public static void fromDatetime(
      long time,
      TextTarget target,
      SqlType type,
      StatementContext context,
      DateFormats.SessionModel model,
      Text result) {
    model.write(time, DateWriter.NO_ZONE, type, context, result);
    target.complete(result);
  }

  public static void fromZoned(
      Decimal time,
      TextTarget target,
      SqlType type,
      StatementContext context,
      DateFormats.SessionModel model,
      SessionNls session,
      Text result) {
    model.write(time.high(), session.zoneOf(time, context), type, context, result);
    target.complete(result);
  }

  public static void fromInterval(
      Decimal interval, TextTarget target, SqlType type, Spare spare, Text result) {
    IntervalText.write(interval, type, spare.number(), result);
    target.complete(result);
  }

  public static void fromBoolean(boolean value, TextTarget target, Text result) {
    result.clear();
    result.append(value ? TRUE : FALSE);
    target.complete(result);
  }

  /** Oracle writes a BINARY_DOUBLE with an exponent of three digits: 1.5E+000. */
  private static String spell(double value) {
    if (Double.isNaN(value)) {
      return "Nan";
    }
    if (Double.isInfinite(value)) {
      return value > 0 ? "Inf" : "-Inf";
    }
    if (value == 0) {
      return "0";
    }
    BigDecimal shortest = BigDecimal.valueOf(value).stripTrailingZeros();
    int exponent = shortest.precision() - shortest.scale() - 1;
    BigDecimal mantissa = shortest.scaleByPowerOfTen(-exponent);
    return String.format(
        Locale.ROOT, "%sE%+04d", mantissa.setScale(Math.max(1, mantissa.scale())), exponent);
  }
}
