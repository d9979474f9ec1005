package dev.phalanx.operator.sort;

import dev.phalanx.data.Batch;
import java.util.Arrays;

/**
 * Sorts the rows of one batch of any size. A row's number replaces the last bits of its prefix, so
 * that the main work is a sort of plain longs; rows that tie in the rest are then merge-sorted.
 */
public final class BatchSorter {
  private final RowOrder order;
  private final Batch batch;
  private final long[] prefixes;
  private final int[] rows;
  private int[] spare = {};

  private BatchSorter(RowOrder order, Batch batch) {
    this.order = order;
    this.batch = batch;
    prefixes = new long[batch.count()];
    rows = new int[batch.count()];
  }

  /** The batch's rows in order. Ties keep their order. */
  public static int[] sort(RowOrder order, Batch batch) {
    return new BatchSorter(order, batch).sort();
  }

  private int[] sort() {
    int count = rows.length;
    int rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(count);
    long rowMask = (1L << rowBits) - 1;
    order.prefixes(batch, prefixes);
    long[] entries = new long[count];
    for (int row = 0; row < count; row++) {
      entries[row] = (prefixes[row] & ~rowMask) | row;
    }
    Arrays.sort(entries);
    for (int i = 0; i < count; i++) {
      rows[i] = (int) (entries[i] & rowMask);
    }
    if (!order.isDecidedBy(Long.SIZE - rowBits)) {
      spare = new int[count];
      for (int from = 0, to = 1; from < count; from = to++) {
        while (to < count && (entries[to] ^ entries[from]) >>> rowBits == 0) {
          to++;
        }
        mergeSort(from, to);
      }
    }
    return rows;
  }

  private void mergeSort(int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    mergeSort(from, middle);
    mergeSort(middle, to);
    if (inOrder(rows[middle - 1], rows[middle])) {
      return;
    }
    System.arraycopy(rows, from, spare, from, middle - from);
    int right = middle;
    for (int left = from, next = from; left < middle; next++) {
      rows[next] = right == to || inOrder(spare[left], rows[right]) ? spare[left++] : rows[right++];
    }
  }

  private boolean inOrder(int first, int second) {
    return order.compare(prefixes[first], batch, first, prefixes[second], batch, second) <= 0;
  }
}
