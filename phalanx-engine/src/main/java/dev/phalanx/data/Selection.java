package dev.phalanx.data;

import java.util.stream.IntStream;

/** The rows of a scan's current window that are still wanted, in ascending order. */
public final class Selection {
  private static final int[] IDENTITY = IntStream.range(0, Batch.MAX_ROWS).toArray();

  private final int[] sparse = new int[Batch.MAX_ROWS];
  private int count;
  private boolean dense;

  /** The numbers from 0, for a batch's worth of rows. Callers must not change them. */
  public static int[] identity() {
    return IDENTITY;
  }

  /** Selects rows 0 to {@code rows - 1}. */
  public void selectAll(int rows) {
    count = rows;
    dense = true;
  }

  /** Keeps the rows at these ascending indexes of the current selection. */
  public void narrow(int[] kept, int keptCount) {
    if (keptCount == count) {
      return;
    }
    if (dense) {
      System.arraycopy(kept, 0, sparse, 0, keptCount);
    } else {
      for (int i = 0; i < keptCount; i++) {
        sparse[i] = sparse[kept[i]];
      }
    }
    count = keptCount;
    dense = false;
  }

  public int count() {
    return count;
  }

  /** Whether the rows are 0 to {@code count - 1}, which readers decode faster. */
  public boolean isDense() {
    return dense;
  }

  /** The selected rows' offsets in the window. Callers must not change them. */
  public int[] rows() {
    return dense ? IDENTITY : sparse;
  }
}
