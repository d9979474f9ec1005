package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.memory.Page;
import dev.phalanx.memory.RowStore;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.operator.Runner;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The table of a hash join. Its rows are sorted by bucket, and a directory says where each bucket
 * starts; there are no chains to follow, and duplicates of a key lie side by side.
 *
 * <pre>
 * bucket      0  1  2  3 (4)
 * directory   0  2  2  3  5  5      the last two entries make bucket 4, "outside", empty
 * rows        a  b  c  d  d
 * </pre>
 *
 * A range of buckets owns a range of rows, so workers fill different ranges without locks.
 */
final class JoinTable {
  private static final ValueLayout.OfInt ENTRY =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfLong TWO_ENTRIES =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  private final WorkArea memory;
  private final Buckets buckets;
  private final int size;
  private final JoinRows rows;
  private final Page directory;
  private volatile boolean unique = true;

  /** The buckets from one up to another, and the first of their rows. */
  record Range(int fromBucket, int toBucket, int firstRow) {}

  JoinTable(Buckets buckets, int size, JoinRows rows, WorkArea memory) {
    this.memory = memory;
    this.buckets = buckets;
    this.size = size;
    this.rows = rows;
    directory = memory.allocate((buckets.count() + 2L) * Integer.BYTES);
    directory.segment().setAtIndex(ENTRY, buckets.count(), size);
    directory.segment().setAtIndex(ENTRY, buckets.count() + 1L, size);
  }

  Buckets buckets() {
    return buckets;
  }

  int size() {
    return size;
  }

  JoinRows rows() {
    return rows;
  }

  /** Whether no two rows have the same signature, so that a probe row has one match at most. */
  boolean isUnique() {
    return unique;
  }

  /** Writes the rows of each probe's bucket, from {@code starts[i]} up to {@code ends[i]}. */
  void lookUp(int[] bucketOfProbe, int count, int[] starts, int[] ends) {
    MemorySegment entries = directory.segment();
    for (int i = 0; i < count; i++) {
      long both = entries.get(TWO_ENTRIES, (long) bucketOfProbe[i] * Integer.BYTES);
      starts[i] = (int) both;
      ends[i] = (int) (both >>> Integer.SIZE);
    }
  }

  /**
   * Fills a range with the rows of some stores, by a counting sort: one pass counts, one places.
   */
  void fill(Range range, List<RowStore> stores, JoinKeys keys, Runner runner) {
    int maxRows = runner.batchSize();
    long[] signatures = new long[maxRows];
    int[] places = new int[maxRows];
    int[] next = new int[range.toBucket() - range.fromBucket()];
    for (RowStore store : stores) {
      for (RowStore.Reader reader = store.read(maxRows, keys.columns().asSet()); reader.next(); ) {
        keys.sign(reader.batch(), signatures);
        buckets.locate(signatures, reader.batch().count(), places);
        count(places, reader.batch().count(), range.fromBucket(), next);
      }
    }
    int largestBucket = toStarts(next, range.firstRow());
    MemorySegment.copy(
        next,
        0,
        directory.segment(),
        ENTRY,
        (long) range.fromBucket() * Integer.BYTES,
        next.length);
    for (RowStore store : stores) {
      for (RowStore.Reader reader = store.read(maxRows); reader.next(); ) {
        runner.context().cancellation().check();
        Batch batch = reader.batch();
        keys.sign(batch, signatures);
        buckets.locate(signatures, batch.count(), places);
        assignRows(places, batch.count(), range.fromBucket(), next);
        if (!buckets.isDense()) {
          rows.writeSignatures(signatures, places, batch.count());
        }
        rows.write(batch, places, signatures);
      }
    }
    if (unique
        && largestBucket > 1
        && (buckets.isDense() || hasDuplicates(range.firstRow(), next))) {
      unique = false;
    }
  }

  void free() {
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
