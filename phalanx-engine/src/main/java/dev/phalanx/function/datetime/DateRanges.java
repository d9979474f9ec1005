package dev.phalanx.function.datetime;

import static dev.phalanx.data.value.Values.MAX_MICROS;
import static dev.phalanx.data.value.Values.MICROS_PER_DAY;
import static dev.phalanx.data.value.Values.MICROS_PER_SECOND;
import static dev.phalanx.data.value.Values.MIN_MICROS;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.Range;
import java.lang.reflect.Method;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** The range rules of dates. They keep the step, so that whole days still pack like integers. */
public final class DateRanges {
  private DateRanges() {}

  /** A date plus a number of days, each of which is {@code microsPerDay} with its sign. */
  public static Implementation plusDays(Call call, long microsPerDay) {
    return shifted(call, 0, microsPerDay);
  }

  public static Implementation daysPlusDate(Call call) {
    return shifted(call, 1, MICROS_PER_DAY);
  }

  public static Implementation plusSeconds(Call call) {
    Call typed =
        call.type() instanceof SqlType.Date
            ? call.withGeneral(Methods.of(DateArithmetic.class, "plusSecondsAsDate"))
            : call;
    return call.allFixed() ? shifted(typed, 0, MICROS_PER_SECOND) : typed.general();
  }

  public static Implementation daysBetween(Call call) {
    Range difference = call.range(0).plus(call.range(1).negate());
    if (call.type().family() == SqlType.Family.SECONDS) {
      Range seconds =
          new Range(
              difference.min(),
              difference.max(),
              difference.step(),
              SqlType.Timestamp.MAX_PRECISION);
      return call.unchecked(fixed("microsBetween"), List.of(call.range(0), call.range(1)), seconds);
    }
    if (!difference.fits() || !difference.allMultiplesOf(MICROS_PER_DAY)) {
      return call.general();
    }
    return call.unchecked(
        fixed("wholeDaysBetween"),
        List.of(call.range(0), call.range(1)),
        difference.map(micros -> micros / MICROS_PER_DAY, 1, 0));
  }

  /** A month has 28 to 31 days, and moving to or from its end adds at most three. */
  public static Implementation plusMonths(Call call) {
    Range count = call.range(1);
    long unit = Unsigned.powerOfTen(count.scale());
    Range days =
        count
            .map(months -> months / unit, 1, 0)
            .times(Range.integers(28, 31))
            .plus(Range.integers(-3, 3));
    return movedByDays(call, days);
  }

  public static Implementation endOfMonth(Call call) {
    return movedByDays(call, Range.integers(0, 30));
  }

  /** ROUND or TRUNC to the day, or to a constant unit. */
  public static Implementation rounded(Call call, RoundingMode mode) {
    Optional<DateUnit> constant =
        call.arguments().size() == 1
            ? Optional.of(DateUnit.DAY)
            : call.text(1).flatMap(DateUnit::named);
    if (constant.isEmpty()) {
      return call.general();
    }
    DateUnit unit = constant.orElseThrow();
    Range dates = valid(call.range(0));
    // TRUNC never decreases as its argument grows, but ROUND to weeks can, at the end of a month.
    // On which day a WEEK starts is for the session to say.
    Range result =
        mode == RoundingMode.DOWN && unit != DateUnit.WEEK
            ? dates.map(unit::truncate, unit.grain(), 0)
            : dates
                .map(micros -> micros - Math.floorMod(micros, unit.grain()), unit.grain(), 0)
                .plus(Range.of(-unit.reach(), unit.reach(), unit.grain(), 0));
    return call.narrowedTo(valid(result));
  }

  public static Implementation year(Call call) {
    return call.narrowedTo(valid(call.range(0)).map(DateFunctions::year, 1, 0));
  }

  public static Implementation second(Call call) {
    int scale =
        call.range(0).allMultiplesOf(MICROS_PER_SECOND) ? 0 : SqlType.Timestamp.MAX_PRECISION;
    long perSecond = Unsigned.powerOfTen(scale);
    return call.unchecked(
        fixed("withinMinute"),
        List.of(call.range(0)),
        Range.of(0, 60 * perSecond - 1, 1, scale),
        MICROS_PER_SECOND / perSecond);
  }

  /** One argument is a time, and the other counts units of this many microseconds. */
  private static Implementation shifted(Call call, int timeIndex, long micros) {
    Range count = call.range(1 - timeIndex);
    Range times = call.range(timeIndex);
    long grain = call.type() instanceof SqlType.Date ? MICROS_PER_SECOND : 1;
    long divisor = Unsigned.powerOfTen(count.scale());
    if (micros / grain % divisor != 0 || !times.allMultiplesOf(grain)) {
      return call.general();
    }
    long unit = micros / divisor;
    Range result = times.plus(count.unscaled().times(Range.integers(unit, unit)));
    if (!valid(result).equals(result)) {
      return call.narrowedTo(valid(result));
    }
    return call.unchecked(
        fixed(timeIndex == 0 ? "shift" : "shiftCountFirst"),
        List.of(call.range(0), call.range(1)),
        result,
        unit);
  }

  /** The general method, which moves the first argument by whole days. */
  private static Implementation movedByDays(Call call, Range days) {
    Range times = valid(call.range(0));
    if (call.type() instanceof SqlType.Date && !times.allMultiplesOf(MICROS_PER_SECOND)) {
      times = times.map(Gregorian::wholeSeconds, MICROS_PER_SECOND, 0);
    }
    return call.narrowedTo(
        valid(times.plus(days.times(Range.integers(MICROS_PER_DAY, MICROS_PER_DAY)))));
  }

  private static Range valid(Range times) {
    return times.within(MIN_MICROS, MAX_MICROS);
  }

  private static Method fixed(String name) {
    return Methods.of(FixedDates.class, name);
  }
}
