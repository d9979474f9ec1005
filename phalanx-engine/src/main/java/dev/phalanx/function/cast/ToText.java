package dev.phalanx.function.cast;

import dev.phalanx.data.Decimal;
import dev.phalanx.data.DecimalText;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.function.text.Utf8;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.StatementContext;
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
          case TEXT -> "fromText";
          case DATETIME -> from instanceof SqlType.Date ? "fromDate" : "fromTimestamp";
          case BOOLEAN, NULL -> "fromBoolean";
        };
    boolean canFail =
        switch (from.family()) {
          case NUMBER, DOUBLE -> target.length() < DecimalText.MAX_LENGTH;
          case TEXT -> target.column() != null;
          case DATETIME -> target.length() < DateFormats.TEXT_LENGTH;
          case BOOLEAN, NULL -> target.length() < FALSE.length();
        };
    // Cutting to fewer bytes than the first character has leaves nothing.
    boolean mayBeEmpty =
        from.family() == SqlType.Family.TEXT
            && target.column() == null
            && target.length() < Utf8.MAX_BYTES
            && !target.holds(TextTarget.of(from, null));
    return new Implementation(
        Call.method(ToText.class, method),
        List.of(Call.generalForm(from, value)),
        from instanceof SqlType.Timestamp(int precision)
            ? List.of(target, precision)
            : List.of(target),
        new Representation.Bytes(value.nullable() || mayBeEmpty),
        canFail);
  }

  public static void fromText(Text text, TextTarget target, Text result) {
    target.fit(text, result);
  }

  public static void fromNumber(Decimal value, TextTarget target, Text result) {
    result.clear();
    DecimalText.append(value, result);
    target.complete(result);
  }

  public static void fromDouble(double value, TextTarget target, Text result) {
    result.clear();
    result.append(spell(value));
    target.complete(result);
  }

  public static void fromDate(
      long date,
      TextTarget target,
      StatementContext context,
      DateFormats.SessionModel model,
      Text result) {
    model.write(date, SqlType.Timestamp.MAX_PRECISION, Parameters.NLS_DATE_FORMAT, context, result);
    target.complete(result);
  }

  public static void fromTimestamp(
      long time,
      TextTarget target,
      int precision,
      StatementContext context,
      DateFormats.SessionModel model,
      Text result) {
    model.write(time, precision, Parameters.NLS_TIMESTAMP_FORMAT, context, result);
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
