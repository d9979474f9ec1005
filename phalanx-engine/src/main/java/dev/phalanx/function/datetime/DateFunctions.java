package dev.phalanx.function.datetime;

import static dev.phalanx.data.Values.MICROS_PER_DAY;

import dev.phalanx.data.Decimal;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.Unsigned;
import dev.phalanx.function.Builtin;
import dev.phalanx.function.FailureRule;
import dev.phalanx.function.LastCompiled;
import dev.phalanx.function.RangeRule;
import dev.phalanx.function.ScalarFunction.Volatility;
import dev.phalanx.function.TypeRule;
import dev.phalanx.function.text.Utf8;
import dev.phalanx.runtime.StatementContext;

/** The current time, the fields of a date, and its rounding. */
public final class DateFunctions {
  private DateFunctions() {}

  /** The last unit of one call site. */
  public static final class Units extends LastCompiled<DateUnit> {
    @Override
    protected DateUnit compile(String text) {
      return DateUnit.named(text)
          .orElseThrow(() ->
              DateModel.NOT_RECOGNIZED.error(
                  "date format not recognized: %s is not a unit such as YYYY, Q, MM, IW, DD, HH or MI"
                      .formatted(Utf8.quoted(Text.of(text)))));
    }
  }

  @Builtin(
      name = {"SYSDATE", "CURRENT_DATE"},
      volatility = Volatility.STATEMENT)
  public static long currentDate(StatementContext context) {
    return Gregorian.wholeSeconds(context.startMicros());
  }

  @Builtin(
      name = {"SYSTIMESTAMP", "CURRENT_TIMESTAMP", "LOCALTIMESTAMP"},
      type = TypeRule.TIMESTAMP,
      volatility = Volatility.STATEMENT)
  public static long currentTimestamp(StatementContext context) {
    return context.startMicros();
  }

  @Builtin(
      name = {"SYSTIMESTAMP", "CURRENT_TIMESTAMP", "LOCALTIMESTAMP"},
      type = TypeRule.TIMESTAMP,
      volatility = Volatility.STATEMENT)
  public static long currentTimestamp(Decimal precision, StatementContext context) {
    int digits = Math.clamp(precision.toSaturatedInt(), 0, SqlType.Timestamp.MAX_PRECISION);
    long unit = Unsigned.powerOfTen(SqlType.Timestamp.MAX_PRECISION - digits);
    return context.startMicros() - Math.floorMod(context.startMicros(), unit);
  }

  @Builtin(name = "EXTRACT_YEAR", range = RangeRule.YEAR, internal = true)
  public static int year(long time) {
    return Gregorian.year(Gregorian.day(time));
  }

  @Builtin(name = "EXTRACT_MONTH", range = RangeRule.MONTH, internal = true)
  public static int month(long time) {
    return Gregorian.month(Gregorian.day(time));
  }

  @Builtin(name = "EXTRACT_DAY", range = RangeRule.DAY, internal = true)
  public static int day(long time) {
    return Gregorian.dayOfMonth(Gregorian.day(time));
  }

  @Builtin(name = "EXTRACT_HOUR", range = RangeRule.HOUR, internal = true)
  public static int hour(long time) {
    return (int) (Gregorian.timeOfDay(time) / Gregorian.MICROS_PER_HOUR);
  }

  @Builtin(name = "EXTRACT_MINUTE", range = RangeRule.MINUTE, internal = true)
  public static int minute(long time) {
    return (int) (Gregorian.timeOfDay(time) / Gregorian.MICROS_PER_MINUTE % 60);
  }

  @Builtin(name = "EXTRACT_SECOND", range = RangeRule.SECOND, internal = true)
  public static void second(long time, Decimal result) {
    result.setFixed(FixedDates.withinMinute(time, 1), SqlType.Timestamp.MAX_PRECISION);
  }

  @Builtin(name = "TRUNC", range = RangeRule.TRUNCATED_DATE)
  public static long trunc(long date) {
    return Gregorian.day(date) * MICROS_PER_DAY;
  }

  @Builtin(name = "TRUNC", range = RangeRule.TRUNCATED_DATE, fails = FailureRule.DATE_UNIT)
  public static long trunc(long date, Text unit, Units units) {
    return Gregorian.checked(units.of(unit).truncate(date));
  }

  @Builtin(name = "ROUND", range = RangeRule.ROUNDED_DATE, fails = FailureRule.BY_VALUE)
  public static long round(long date) {
    return Gregorian.checked(trunc(date + MICROS_PER_DAY / 2));
  }

  @Builtin(name = "ROUND", range = RangeRule.ROUNDED_DATE, fails = FailureRule.BY_VALUE)
  public static long round(long date, Text unit, Units units) {
    return Gregorian.checked(units.of(unit).round(date));
  }

  @Builtin(name = "GREATEST", type = TypeRule.EITHER, range = RangeRule.GREATEST)
  public static long greatest(long left, long right) {
    return Math.max(left, right);
  }

  @Builtin(name = "LEAST", type = TypeRule.EITHER, range = RangeRule.LEAST)
  public static long least(long left, long right) {
    return Math.min(left, right);
  }
}
