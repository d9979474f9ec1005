package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.Unsigned;
import dev.phalanx.data.Values;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Range;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.runtime.StatementContext;
import java.util.List;

/** Conversions to DATE, which drop the fraction of a second, and to TIMESTAMP, which round it. */
public final class ToDatetime {
  private ToDatetime() {}

  static Implementation choose(SqlType from, Representation value, SqlType to) {
    long unit = unitOf(to);
    boolean toDate = to instanceof SqlType.Date;
    if (!(value instanceof Representation.Fixed fixed)) {
      return new Implementation(
          Call.method(ToDatetime.class, toDate ? "dateFromText" : "timestampFromText"),
          List.of(Call.generalForm(from, value)),
          toDate ? List.of() : List.of(unit),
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
        Call.method(ToDatetime.class, toDate ? "truncate" : "round"),
        List.of(value),
        List.of(unit),
        result.toFixed(value.nullable()),
        false);
  }

  public static long dateFromText(
      Text text, StatementContext context, DateFormats.SessionModel model) {
    return DateFormats.toDate(text, context, model);
  }

  public static long timestampFromText(
      Text text, long unit, StatementContext context, DateFormats.SessionModel model) {
    return round(DateFormats.toTimestamp(text, context, model), unit);
  }

  public static long truncate(long micros, long unit) {
    return Math.floorDiv(micros, unit) * unit;
  }

  /** Rounds half up, but not out of the year 9999. */
  public static long round(long micros, long unit) {
    return truncate(Math.min(micros + unit / 2, Values.MAX_MICROS), unit);
  }

  /** The microseconds that the type's values are multiples of. */
  private static long unitOf(SqlType type) {
    int precision = type instanceof SqlType.Timestamp timestamp ? timestamp.precision() : 0;
    return Unsigned.powerOfTen(Math.max(0, SqlType.Timestamp.MAX_PRECISION - precision));
  }
}
