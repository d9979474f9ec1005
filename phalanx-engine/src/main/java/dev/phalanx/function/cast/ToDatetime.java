package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.data.value.Values;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.Range;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.function.datetime.ZonedFunctions;
import dev.phalanx.function.scratch.SessionNls;
import dev.phalanx.runtime.StatementContext;
import java.util.List;

/** Conversions to DATE, which drop the fraction of a second, and to TIMESTAMP, which round it. */
public final class ToDatetime {
  private static final ErrorCode TOO_PRECISE = new ErrorCode(1880);

  private ToDatetime() {}

  static Implementation choose(SqlType from, Representation value, SqlType to) {
    long unit = unitOf(to);
    boolean toDate = to instanceof SqlType.Date;
    if (from.family() == SqlType.Family.ZONED || !(value instanceof Representation.Fixed fixed)) {
      return new Implementation(
          Methods.of(
              ToDatetime.class, from.family() == SqlType.Family.ZONED ? "fromZoned" : "fromText"),
          List.of(Call.generalForm(from, value)),
          List.of(to),
          Call.anyValueOf(to, value.nullable()),
          true);
    }
    Range range = Range.of(fixed);
    if (from.family() == SqlType.Family.NULL
        || unitOf(from) >= unit
        || range.allMultiplesOf(unit)) {
      return Conversion.unchanged(value);
    }
    Range result =
        range.map(micros -> toDate ? truncate(micros, unit) : round(micros, unit), unit, 0);
    return new Implementation(
        Methods.of(ToDatetime.class, toDate ? "truncate" : "round"),
        List.of(value),
        List.of(unit),
        result.toFixed(value.nullable()),
        false);
  }

  public static long fromText(
      Text text, SqlType to, StatementContext context, DateFormats.SessionModel model) {
    if (to instanceof SqlType.Date) {
      return DateFormats.toDate(text, context, model);
    }
    long time = DateFormats.toTimestamp(text, context, model);
    model.requireExact(to);
    return round(time, unitOf(to));
  }

  /** The time that a clock in the value's zone shows. */
  public static long fromZoned(
      Decimal value, SqlType to, StatementContext context, SessionNls session) {
    long time = ZonedFunctions.clockTime(value, context, session);
    return to instanceof SqlType.Date ? truncate(time, unitOf(to)) : round(time, unitOf(to));
  }

  /** The error for nanoseconds, which a type of more than six digits would silently lose. */
  public static DatabaseException tooPrecise(SqlType type) {
    return TOO_PRECISE.error(
        "the fractional seconds have more than the six digits that a "
            + type
            + " keeps here; use a precision of 6 to round them");
  }

  public static long truncate(long micros, long unit) {
    return Math.floorDiv(micros, unit) * unit;
  }

  /** Rounds half up, but not out of the year 9999. */
  public static long round(long micros, long unit) {
    return truncate(Math.min(micros + unit / 2, Values.MAX_MICROS), unit);
  }

  /** The microseconds that the type's values are multiples of. */
  static long unitOf(SqlType type) {
    return Unsigned.powerOfTen(
        Math.max(0, SqlType.Timestamp.MAX_PRECISION - SqlType.fractionDigitsOf(type)));
  }
}
