package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.KeyHash;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.Ordinals;
import dev.phalanx.storage.ColumnBound;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The values of one build key, as a scan below the probe side tests them: an exact bitmap if they
 * lie close together, else a Bloom filter. It rejects NULL, and no value that the build side has.
 */
public final class JoinFilter {
  private static final long ALWAYS_BITMAP_BITS = 1 << 24;

  /** A filter lives on the heap, which may be much smaller than the budget. */
  private static final long MAX_BITS = Math.min(1L << 32, Runtime.getRuntime().maxMemory() / 2);

  private static final int BITMAP_BITS_PER_ROW = 64;
  private static final int BLOOM_BITS_PER_ROW = 16;

  private static final int MIN_BLOOM_BITS_PER_ROW = 4;

  private final Representation representation;
  private final Range range;
  private final boolean isBitmap;
  private final long[] words;

  /** The smallest and the largest key; the wrong way round if keys are not ordered longs. */
  private record Range(long min, long max) {
    static Range of(List<RowStore> stores, int column, Runner runner) {
      long[] ends = {Representation.Fixed.LIMIT, -Representation.Fixed.LIMIT};
      if (Ordinals.of(stores.getFirst().layout().get(column)).isPresent()) {
        forEachBatch(
            stores,
            column,
            runner,
            batch -> extend(ends, batch.column(column).lane(0), batch.count()));
      }
      return new Range(ends[0], ends[1]);
    }

    private static void extend(long[] ends, long[] values, int count) {
      long min = ends[0];
      long max = ends[1];
      for (int row = 0; row < count; row++) {
        min = Math.min(min, values[row]);
        max = Math.max(max, values[row]);
      }
      ends[0] = min;
      ends[1] = max;
    }
  }

  private JoinFilter(Representation representation, Range range, boolean isBitmap, int wordCount) {
    this.representation = representation;
    this.range = range;
    this.isBitmap = isBitmap;
    words = new long[wordCount];
  }

  /**
   * The filter of one column of the build rows, which holds no NULL; none if memory is too short
   * for a useful one. The caller must release its {@link #bytes}.
   */
  static Optional<JoinFilter> of(List<RowStore> stores, int column, Runner runner) {
    long rows = stores.stream().mapToLong(RowStore::rows).sum();
    long affordable =
        Math.clamp(
            runner.memory().tableAllowance() / 2 / runner.replicas() * Byte.SIZE,
            Long.SIZE,
            MAX_BITS);
    Range range = Range.of(stores, column, runner);
    long span = range.max() - range.min();
    boolean isBitmap =
        span >= 0
            && span
                < Math.min(affordable, Math.max(rows * BITMAP_BITS_PER_ROW, ALWAYS_BITMAP_BITS));
    long bits =
        isBitmap
            ? span + 2
            : Long.highestOneBit(Math.clamp(2 * rows * BLOOM_BITS_PER_ROW, Long.SIZE, affordable));
    int wordCount = (int) Math.ceilDiv(bits, Long.SIZE);
    if ((!isBitmap && bits < rows * MIN_BLOOM_BITS_PER_ROW)
        || !runner.memory().tryReserveFilter((long) wordCount * Long.BYTES)) {
      return Optional.empty();
    }
    JoinFilter filter =
        new JoinFilter(stores.getFirst().layout().get(column), range, isBitmap, wordCount);
    long[] hashes = new long[runner.batchSize()];
    forEachBatch(
        stores, column, runner, batch -> filter.add(batch.column(column), batch.count(), hashes));
    return Optional.of(filter);
  }

  long bytes() {
    return (long) words.length * Long.BYTES;
  }

  /** The range of the keys, by which a scan can skip whole row groups. */
  public Optional<ColumnBound> bound(int column) {
    return range.min() <= range.max()
        ? Optional.of(new ColumnBound(column, range.min(), range.max()))
        : Optional.empty();
  }

  /** Writes the positions of the rows that may have a match, and returns their number. */
  public int select(Column column, int count, long[] scratch, int[] positions) {
    int passed;
    if (isBitmap) {
      passed = selectByBitmap(column.lane(0), count, positions);
    } else {
      KeyHash.ofColumn(column, representation, count, scratch);
      passed = selectByBloom(scratch, count, positions);
    }
    return column.nullable() ? dropNulls(column.nulls(), positions, passed) : passed;
  }

  /** Values outside the range all test the last bit, which is clear. */
  private int selectByBitmap(long[] values, int count, int[] positions) {
    long[] words = this.words;
    long min = range.min();
    long outside = range.max() - min + 1;
    int passed = 0;
    for (int row = 0; row < count; row++) {
      long bit = Math.min((values[row] - min) & Long.MAX_VALUE, outside);
      positions[passed] = row;
      passed += (int) (words[(int) (bit >>> 6)] >>> bit) & 1;
    }
    return passed;
  }

  private int selectByBloom(long[] hashes, int count, int[] positions) {
    long[] words = this.words;
    int mask = words.length - 1;
    int passed = 0;
    for (int row = 0; row < count; row++) {
      long hash = hashes[row];
      long word = words[(int) (hash >>> 32) & mask];
      positions[passed] = row;
      passed += (int) ((word >>> hash) & (word >>> (hash >>> 6)) & (word >>> (hash >>> 12)) & 1);
    }
    return passed;
  }

  private static int dropNulls(boolean[] nulls, int[] positions, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      positions[kept] = positions[i];
      kept += nulls[positions[i]] ? 0 : 1;
    }
    return kept;
  }

  private void add(Column column, int count, long[] hashes) {
    long[] words = this.words;
    if (isBitmap) {
      long[] values = column.lane(0);
      for (int row = 0; row < count; row++) {
        long bit = values[row] - range.min();
        words[(int) (bit >>> 6)] |= 1L << bit;
      }
      return;
    }
    // A key's three bits share a word, so that a test costs one cache miss.
    KeyHash.ofColumn(column, representation, count, hashes);
    for (int row = 0; row < count; row++) {
      long hash = hashes[row];
      words[(int) (hash >>> 32) & (words.length - 1)] |=
          1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12);
    }
  }

  private static void forEachBatch(
      List<RowStore> stores, int column, Runner runner, Consumer<Batch> action) {
    BitSet columns = new BitSet();
    columns.set(column);
    for (RowStore store : stores) {
      RowStore.Reader reader = store.read(runner.batchSize(), columns);
      while (reader.next()) {

        action.accept(reader.batch());
      }
    }
  }
}
