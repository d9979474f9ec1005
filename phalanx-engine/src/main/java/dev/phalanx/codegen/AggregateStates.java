package dev.phalanx.codegen;

import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Text;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.kernel.ByteRuns;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.Doubles;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.plan.aggregate.Accumulator;
import dev.phalanx.plan.aggregate.AggregateFunction;

/**
 * Updates of the state layouts of {@link Accumulator}. Generated loops call them for rows, and the
 * grouping operator calls them to merge states.
 */
public final class AggregateStates {
  /** Lifts every Fixed value above zero, which then means that there is no value yet. */
  private static final long RANK_BIAS = Representation.Fixed.LIMIT + 1;

  private static final int DECIMAL_PRESENT = 3;

  private AggregateStates() {}

  public static void add(long[] states, int at, long value) {
    states[at] += value;
  }

  public static void or(long[] states, int at, long value) {
    states[at] |= value;
  }

  /** Adds to a 128-bit total. */
  public static void addWithCarry(long[] states, int at, long value) {
    long before = states[at];
    long after = before + value;
    states[at] = after;
    states[at + 1] += (value >> 63) + Unsigned.carry(before, value, after);
  }

  /** Adds one 128-bit total to another. */
  public static void addTotal(long[] states, int at, long low, long high) {
    long before = states[at];
    states[at] = before + low;
    states[at + 1] += high + Unsigned.carry(before, low, before + low);
  }

  public static void addDouble(long[] states, int at, long bits) {
    states[at] =
        Double.doubleToRawLongBits(
            Double.longBitsToDouble(states[at]) + Double.longBitsToDouble(bits));
  }

  /** As {@link #raise}, for ranks that are not negative. */
  public static void raisePositive(long[] states, int at, long rank) {
    states[at] = Math.max(states[at], rank);
  }

  /** Keeps the higher of two unsigned ranks. */
  public static void raise(long[] states, int at, long rank) {
    states[at] = Math.max(states[at] + Long.MIN_VALUE, rank + Long.MIN_VALUE) - Long.MIN_VALUE;
  }

  /** The direction, here and below, is 1 for MAX and -1 for MIN. */
  public static long rankOfLong(long value, long direction) {
    return RANK_BIAS + value * direction;
  }

  public static long longOfRank(long rank, long direction) {
    return (rank - RANK_BIAS) * direction;
  }

  public static long rankOfDouble(long bits, long direction) {
    return Doubles.orderKey(bits) * direction + Long.MIN_VALUE;
  }

  public static long doubleOfRank(long rank, long direction) {
    long key = (rank - Long.MIN_VALUE) * direction;
    return key ^ ((key >> 63) >>> 1);
  }

  public static void keepDecimal(
      long[] states, int at, Decimal value, long direction, Decimal scratch) {
    if (!readDecimal(states, at, scratch) || Decimal.compare(value, scratch) * direction > 0) {
      states[at + DecimalColumn.LOW] = value.low();
      states[at + DecimalColumn.HIGH] = value.high();
      states[at + DecimalColumn.EXPONENT] = value.exponent();
      states[at + DECIMAL_PRESENT] = 1;
    }
  }

  /** Reads what {@link #keepDecimal} kept, and returns whether it kept anything. */
  public static boolean readDecimal(long[] states, int at, Decimal into) {
    into.set(
        states[at + DecimalColumn.HIGH],
        states[at + DecimalColumn.LOW],
        (int) states[at + DecimalColumn.EXPONENT]);
    return states[at + DECIMAL_PRESENT] != 0;
  }

  public static void keepText(long[] states, int at, TextColumn heap, Text value, long direction) {
    int start = TextColumn.start(states[at]);
    int length = TextColumn.length(states[at]);
    if (length > 0
        && ByteRuns.compare(value.bytes(), value.slice(), heap.bytes(), states[at]) * direction
            <= 0) {
      return;
    }
    if (value.length() > length) {
      start = heap.reserve(value.length());
    }
    System.arraycopy(value.bytes(), value.start(), heap.bytes(), start, value.length());
    states[at] = TextColumn.slice(start, value.length());
  }

  public static long direction(AggregateFunction function) {
    return function == AggregateFunction.MIN ? -1 : 1;
  }
}
