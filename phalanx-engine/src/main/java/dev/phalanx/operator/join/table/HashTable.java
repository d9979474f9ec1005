package dev.phalanx.operator.join.table;

import dev.phalanx.data.Batch;
import dev.phalanx.memory.Page;
import dev.phalanx.memory.RowStore;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.Router;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The table of a hash join, or of nested loops, which have no key and so one bucket. Its rows are
 * sorted by bucket, and a directory says where each bucket starts; there are no chains to follow,
 * and duplicates of a key lie side by side.
 *
 * <pre>
 * bucket      0  1  2  3 (4)
 * directory   0  2  2  3  5  5      the last two entries make bucket 4, "outside", empty
 * rows        a  b  c  d  d
 * </pre>
 */
final class HashTable implements JoinTable {
  private static final ValueLayout.OfInt ENTRY =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfLong TWO_ENTRIES =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  private final WorkArea memory;
  private final Buckets buckets;

  private final JoinRows rows;
  private final Page directory;
  private volatile boolean unique = true;

  private int rangeShift;

  HashTable(Buckets buckets, JoinRows rows, WorkArea memory) {
    this.memory = memory;
    this.buckets = buckets;
    this.rows = rows;
    directory = memory.allocate((buckets.count() + 2L) * Integer.BYTES);
    directory.segment().setAtIndex(ENTRY, buckets.count(), rows.size());
    directory.segment().setAtIndex(ENTRY, buckets.count() + 1L, rows.size());
  }

  @Override
  public JoinRows rows() {
    return rows;
  }

  @Override
  public int divide(int wantedRanges) {
    int bucketsPerRange = Math.ceilDiv(buckets.count(), wantedRanges);
    rangeShift = Integer.SIZE - Integer.numberOfLeadingZeros(bucketsPerRange - 1);
    return ((buckets.count() - 1) >>> rangeShift) + 1;
  }

  @Override
  public Router router(JoinKeys keys, int maxRows) {
    long[] signatures = new long[maxRows];
    return (batch, ranges) -> {
      locate(batch, keys, signatures, ranges);
      for (int row = 0; row < batch.count(); row++) {
        ranges[row] >>>= rangeShift;
      }
    };
  }

  @Override
  public boolean isUnique() {
    return unique;
  }

  @Override
  public boolean mixesKeys() {
    return !buckets.isDense();
  }

  @Override
  public Finder finder(JoinKeys keys, int maxRows) {
    return (probe, signatures, starts, ends) -> {
      locate(probe, keys, signatures, starts);
      lookUp(probe.count(), starts, ends);
    };
  }

  private void locate(Batch batch, JoinKeys keys, long[] signatures, int[] bucketOfRow) {
    keys.sign(batch, signatures);
    buckets.locate(signatures, batch.count(), bucketOfRow);
  }

  /** Replaces each bucket in {@code starts} by its first row, and writes where its rows end. */
  private void lookUp(int count, int[] starts, int[] ends) {
    MemorySegment entries = directory.segment();
    for (int i = 0; i < count; i++) {
      long both = entries.get(TWO_ENTRIES, (long) starts[i] * Integer.BYTES);
      starts[i] = (int) both;
      ends[i] = (int) (both >>> Integer.SIZE);
    }
  }

  /** A counting sort: one pass counts, and one places. */
  @Override
  public void fill(int range, int firstRow, List<RowStore> stores, JoinKeys keys, Runner runner) {
    int firstBucket = range << rangeShift;
    int maxRows = runner.batchSize();
    long[] signatures = new long[maxRows];
    int[] places = new int[maxRows];
    int[] next = new int[(int) Math.min(buckets.count() - firstBucket, 1L << rangeShift)];
    for (RowStore store : stores) {
      for (RowStore.Reader reader = store.read(maxRows, keys.columns().asSet()); reader.next(); ) {
        locate(reader.batch(), keys, signatures, places);
        count(places, reader.batch().count(), firstBucket, next);
      }
    }
    int largestBucket = toStarts(next, firstRow);
    MemorySegment.copy(
        next, 0, directory.segment(), ENTRY, (long) firstBucket * Integer.BYTES, next.length);
    for (RowStore store : stores) {
      for (RowStore.Reader reader = store.read(maxRows); reader.next(); ) {
        runner.context().cancellation().check();
        Batch batch = reader.batch();
        locate(batch, keys, signatures, places);
        assignRows(places, batch.count(), firstBucket, next);
        if (!buckets.isDense()) {
          rows.writeSignatures(signatures, places, batch.count());
        }
        rows.write(batch, places, signatures);
      }
    }
    if (unique && largestBucket > 1 && (buckets.isDense() || hasDuplicates(firstRow, next))) {
      unique = false;
    }
  }

  @Override
  public void free() {
    memory.free(directory);
    rows.free();
  }

  private static void count(int[] bucketOfRow, int count, int firstBucket, int[] counts) {
    for (int row = 0; row < count; row++) {
      counts[bucketOfRow[row] - firstBucket]++;
    }
  }

  /** Replaces counts by their running sum, and returns the largest. */
  private static int toStarts(int[] counts, int firstRow) {
    int start = firstRow;
    int largest = 0;
    for (int bucket = 0; bucket < counts.length; bucket++) {
      int count = counts[bucket];
      counts[bucket] = start;
      start += count;
      largest = Math.max(largest, count);
    }
    return largest;
  }

  /** Replaces each bucket by the next free row in it. */
  private static void assignRows(int[] places, int count, int firstBucket, int[] next) {
    for (int row = 0; row < count; row++) {
      places[row] = next[places[row] - firstBucket]++;
    }
  }

  /** Buckets are short unless they hold duplicates, and then the search ends early. */
  private boolean hasDuplicates(int firstRow, int[] ends) {
    int start = firstRow;
    for (int end : ends) {
      for (int row = start + 1; row < end; row++) {
        for (int earlier = start; earlier < row; earlier++) {
          if (rows.signature(earlier) == rows.signature(row)) {
            return true;
          }
        }
      }
      start = end;
    }
    return false;
  }
}
