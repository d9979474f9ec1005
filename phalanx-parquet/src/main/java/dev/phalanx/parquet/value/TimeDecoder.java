package dev.phalanx.parquet.value;

import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Representation;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.kernel.ByteRuns;
import dev.phalanx.data.value.TimeZones;
import dev.phalanx.data.value.Values;
import dev.phalanx.parquet.page.PlainValues;
import java.util.Arrays;

/** Days and timestamps of any unit, as microseconds. Nanoseconds are rounded. */
final class TimeDecoder implements Decoder {
  private static final ErrorCode YEAR_OUT_OF_RANGE = new ErrorCode(1841);
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  // What stands for a time that SQL cannot hold.
  private static final long TOO_EARLY = Values.MIN_MICROS - 1;
  private static final long TOO_LATE = Values.MAX_MICROS + 1;

  private final StoredType stored;
  private final Representation target;
  private boolean hasMetOutlier;

  TimeDecoder(StoredType stored, Representation target) {
    this.stored = stored;
    this.target = target;
  }

  @Override
  public void requireValid(Column values, int count) {
    long[] lane = values.lane(target instanceof Representation.Fixed ? 0 : DecimalColumn.HIGH);
    for (int row = 0; hasMetOutlier && row < count; row++) {
      if (isOutlier(lane[row]) && !values.nulls()[row]) {
        throw YEAR_OUT_OF_RANGE.error(
            "a time lies %s, which SQL cannot hold; leave out the column, or that row by a condition on another column"
                .formatted(lane[row] == TOO_LATE ? "after the year 9999" : "before the year 1"));
      }
    }
  }

  @Override
  public void decode(PlainValues values, int count, Column into, int at) {
    long[] lane = into.lane(0);
    if (stored instanceof StoredType.JulianTime) {
      values.readSlices(lane, at, count);
      fromJulian(values.bytes(), lane, at, count);
    } else {
      values.readLongs(lane, at, count);
    }
    long unit = Values.MICROS_PER_DAY;
    if (stored instanceof StoredType.Time(_, int digits)) {
      unit = digits == StoredType.MILLI_DIGITS ? 1000 : 1;
      for (int row = at; digits == StoredType.NANO_DIGITS && row < at + count; row++) {
        lane[row] = microsOf(lane[row]);
      }
    }
    scale(lane, at, count, stored instanceof StoredType.JulianTime ? 1 : unit);
    if (target instanceof Representation.Fixed fixed) {
      check(lane, at, count, fixed);
    } else {
      System.arraycopy(lane, at, into.lane(DecimalColumn.HIGH), at, count);
      Arrays.fill(into.lane(DecimalColumn.LOW), at, at + count, TimeZones.UTC);
      Arrays.fill(into.lane(DecimalColumn.EXPONENT), at, at + count, 0);
    }
  }

  private void check(long[] lane, int at, int count, Representation.Fixed range) {
    if (!hasMetOutlier) {
      ExactDecoder.check(lane, at, count, range.min(), range.max());
      return;
    }
    for (int row = at; row < at + count; row++) {
      if (!isOutlier(lane[row])) {
        ExactDecoder.check(lane, row, 1, range.min(), range.max());
      }
    }
  }

  private static boolean isOutlier(long micros) {
    return micros == TOO_EARLY || micros == TOO_LATE;
  }

  private static void fromJulian(byte[] bytes, long[] lane, int at, int count) {
    long mostDays = Representation.Fixed.LIMIT / Values.MICROS_PER_DAY;
    for (int row = at; row < at + count; row++) {
      int start = TextColumn.start(lane[row]);
      long days = PlainValues.intAt(bytes, start + Long.BYTES) - JULIAN_DAY_OF_1970;
      long nanos = ByteRuns.word(bytes, start);
      long micros = Math.clamp(days, -mostDays, mostDays) * Values.MICROS_PER_DAY + microsOf(nanos);
      // The last instant of 9999 often means "never", and must not be rounded into the next year.
      lane[row] = micros == TOO_LATE && nanos > 0 ? Values.MAX_MICROS : micros;
    }
  }

  private static long microsOf(long nanos) {
    return Math.floorDiv(nanos, NANOS_PER_SECOND) * Values.MICROS_PER_SECOND
        + Values.microsOf(Math.floorMod(nanos, NANOS_PER_SECOND));
  }

  private void scale(long[] lane, int at, int count, long unit) {
    long first = Values.MIN_MICROS / unit;
    long last = Values.MAX_MICROS / unit;
    long outside = 0;
    for (int row = at; row < at + count; row++) {
      outside |= (lane[row] - first) | (last - lane[row]);
    }
    if (outside < 0) {
      hasMetOutlier = true;
      for (int row = at; row < at + count; row++) {
        lane[row] = lane[row] < first ? TOO_EARLY : lane[row] > last ? TOO_LATE : lane[row] * unit;
      }
      return;
    }
    for (int row = at; unit > 1 && row < at + count; row++) {
      lane[row] *= unit;
    }
  }
}
