package dev.phalanx.storage.encoding;

/**
 * Finds the values of a {@link PackedRun} that lie in a range, several at a time and without
 * unpacking them. Every other field is masked out, which leaves each of the rest room for a carry:
 *
 * <pre>
 * k + (2^width - low)         carries if k &gt;= low
 * k + (2^width - high - 1)    carries if k &gt; high
 * </pre>
 */
final class PackedRange {
  /** Four fields and their last carry must fit a load. */
  static final int MAX_WIDTH = 14;

  private static final int MAX_WIDTH_FOR_EIGHT = 7;

  private final int width;
  private final long evenFields;
  private final long evenCarries;
  private final long reachesLow;
  private final long passesHigh;

  /** The bounds are of the stored k, and fit the width. */
  PackedRange(int width, long low, long high) {
    this.width = width;
    long ones = every(2 * width, width <= MAX_WIDTH_FOR_EIGHT ? 4 : 2);
    evenFields = ones * ((1L << width) - 1);
    evenCarries = ones << width;
    reachesLow = ones * ((1L << width) - low);
    passesHigh = ones * ((1L << width) - high - 1);
  }

  /** Writes a bit for each value, eight of which take {@code width} bytes from offset 0 on. */
  void mark(byte[] packed, int count, byte[] bits) {
    int groups = Math.ceilDiv(count, Byte.SIZE);
    if (width <= MAX_WIDTH_FOR_EIGHT) {
      markEights(packed, groups, bits);
    } else {
      markFours(packed, groups, bits);
    }
  }

  /** The outcomes are a field apart, and move together in pairs, in fours, and in one byte. */
  private void markEights(byte[] packed, int groups, byte[] bits) {
    int gap = width - 1;

    long fours = every(4 * width, 2) * 0b1111;
    for (int group = 0, at = 0; group < groups; group++, at += width) {
      long fields = (long) ByteSink.WORDS.get(packed, at);
      long outcomes = inRange(fields) >>> width | inRange(fields >>> width) >>> gap;
      outcomes = (outcomes | outcomes >>> (2 * gap)) & fours;
      bits[group] = (byte) (outcomes | outcomes >>> (4 * gap));
    }
  }

  /** One multiplication moves both pairs of outcomes to the highest four bits. */
  private void markFours(byte[] packed, int groups, byte[] bits) {
    long gather = 1L << (60 - width) | 1L << (62 - 3 * width);
    int half = width >>> 1;
    int skew = 4 * width & 7;
    for (int group = 0, at = 0; group < groups; group++, at += width) {
      long first = (long) ByteSink.WORDS.get(packed, at);
      long second = (long) ByteSink.WORDS.get(packed, at + half) >>> skew;
      long low = ((inRange(first) | inRange(first >>> width) << 1) * gather) >>> 60;
      long high = ((inRange(second) | inRange(second >>> width) << 1) * gather) >>> 60;
      bits[group] = (byte) (low | high << 4);
    }
  }

  /** Sets the bit above each even field that is in the range. */
  private long inRange(long fields) {
    long even = fields & evenFields;
    return (even + reachesLow) & ~(even + passesHigh) & evenCarries;
  }

  /** That many ones, a distance apart. */
  private static long every(int distance, int count) {
    long ones = 0;
    for (int index = 0; index < count; index++) {
      ones |= 1L << (distance * index);
    }
    return ones;
  }
}
