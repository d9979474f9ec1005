package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.value.TimeZones;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.function.datetime.ZonedFunctions;
import dev.phalanx.function.scratch.SessionNls;
import dev.phalanx.runtime.StatementContext;
import java.util.List;

/** Conversions to the timestamps with a time zone. A time without one is in the session's. */
public final class ToZoned {
  private ToZoned() {}

  static Implementation choose(SqlType from, Representation value, SqlType to) {
    String method =
        switch (from.family()) {
          case TEXT -> "fromText";
          case ZONED -> "fromZoned";
          default -> "fromClock";
        };
    return new Implementation(
        Methods.of(ToZoned.class, method),
        List.of(Call.generalForm(from, value)),
        List.of(to),
        new Representation.Wide(value.nullable()),
        from.family() != SqlType.Family.ZONED);
  }

  public static void fromText(
      Text text,
      SqlType to,
      StatementContext context,
      DateFormats.SessionModel model,
      SessionNls session,
      Decimal result) {
    model.readZoned(text, session.zone(context), context, result);
    model.requireExact(to);
    fromZoned(result, to, context, session, result);
  }

  public static void fromClock(
      long time, SqlType to, StatementContext context, SessionNls session, Decimal result) {
    long zone = session.zone(context);
    ZonedFunctions.set(TimeZones.instant(zone, time, ""), zone, result);
    fromZoned(result, to, context, session, result);
  }

  public static void fromZoned(
      Decimal time, SqlType to, StatementContext context, SessionNls session, Decimal result) {
    ZonedFunctions.set(
        ToDatetime.round(time.high(), ToDatetime.unitOf(to)),
        to instanceof SqlType.LocalTimestamp ? TimeZones.LOCAL : session.zoneOf(time, context),
        result);
  }
}
