package dev.phalanx.data;

/** One long per row: a fixed-point number, a time, a truth value, a double's bits, or a code. */
public final class LongColumn extends Column {
  public LongColumn(boolean nullable, int capacity) {
    super(1, nullable, capacity);
  }

  public long[] values() {
    return lane(0);
  }
}
