package dev.phalanx.operator.join.table;

import dev.phalanx.data.Span;
import dev.phalanx.operator.key.KeySignature;
import java.util.List;

/**
 * How signatures map to the buckets of a join table. Dense keys index an array, and a bucket holds
 * one key. Other keys are hashed, and the rows of a bucket must be told apart by their signatures.
 *
 * @param origin the smallest signature, if dense
 */
record Buckets(boolean isDense, int count, long origin) {
  private static final int MAX_COUNT = 1 << 30;

  /** A dense directory then takes at most 32 bytes per row, or fits the cache anyway. */
  private static final int DENSE_BUCKETS_PER_ROW = 8;

  private static final int ALWAYS_DENSE = 1 << 16;

  static Buckets choose(long rows, JoinKeys keys, List<Span> keySpans) {
    if (keys.isPacked() && rows > 0) {
      long origin = keys.extremeSignature(keySpans, false);
      long span = keys.extremeSignature(keySpans, true) - origin;
      if (span < Math.clamp(rows * DENSE_BUCKETS_PER_ROW, ALWAYS_DENSE, MAX_COUNT)) {
        return new Buckets(true, (int) span + 1, origin);
      }
    }
    return new Buckets(false, Math.clamp(4 * Long.highestOneBit(rows), 2, MAX_COUNT), 0);
  }

  /**
   * Finds each signature's bucket; {@code count()} stands for one outside the dense range. Hashed
   * signatures are scrambled in place, and the table holds them so.
   */
  void locate(long[] signatures, int rows, int[] buckets) {
    if (isDense) {
      for (int row = 0; row < rows; row++) {
        buckets[row] = (int) Math.min((signatures[row] - origin) & Long.MAX_VALUE, count);
      }
      return;
    }
    KeySignature.scramble(signatures, rows);
    int shift = Long.SIZE - Integer.numberOfTrailingZeros(count);
    for (int row = 0; row < rows; row++) {
      buckets[row] = (int) (signatures[row] >>> shift);
    }
  }
}
