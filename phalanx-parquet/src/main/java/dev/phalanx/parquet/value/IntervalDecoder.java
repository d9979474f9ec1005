package dev.phalanx.parquet.value;

import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.Values;
import dev.phalanx.parquet.page.PlainValues;

/** Intervals, as a number of months or of seconds. */
record IntervalDecoder(boolean inMonths) implements Decoder {
  private static final long MILLIS_PER_DAY = Values.MICROS_PER_DAY / 1000;

  @Override
  public void decode(PlainValues values, int count, Column into, int at) {
    long[] lane = into.lane(DecimalColumn.LOW);
    byte[] bytes = values.bytes();
    values.readSlices(lane, at, count);
    for (int row = at; row < at + count; row++) {
      // The format calls all three unsigned, but a writer may have put negative parts there.
      int start = TextColumn.start(lane[row]);
      long months = PlainValues.intAt(bytes, start);
      long millis =
          PlainValues.intAt(bytes, start + Integer.BYTES) * MILLIS_PER_DAY
              + Integer.toUnsignedLong(PlainValues.intAt(bytes, start + 2 * Integer.BYTES));
      if ((inMonths ? millis : months) != 0) {
        throw ErrorCode.INCONSISTENT_TYPES.error(
            "an interval has %s, which the column's type cannot hold; write its parts as numbers"
                .formatted(inMonths ? "days or seconds" : "months"));
      }
      lane[row] = inMonths ? months : millis;
      into.lane(DecimalColumn.HIGH)[row] = lane[row] >> 63;
      into.lane(DecimalColumn.EXPONENT)[row] = inMonths ? 0 : -StoredType.MILLI_DIGITS;
    }
  }
}
