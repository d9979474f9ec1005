package dev.phalanx.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/**
 * The rows of a scan's current window that are still wanted, in ascending order.
 *
 * <p>A test narrows it by a list of rows, a flag per row or a bit per row. The last two are quicker
 * to write, since no row's store has to wait for the outcome of the rows before it.
 */
public final class Selection {
  private static final int[] IDENTITY = IntStream.range(0, Batch.MAX_ROWS).toArray();
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long LOWEST_BITS = 0x0101_0101_0101_0101L;

  /** Multiplying by this gathers the lowest bits of eight bytes in the highest byte. */
  private static final long GATHER_BITS = 0x0102_0408_1020_4080L;

  /** Set bits are listed this many at a time, so a list needs that many spare entries. */
  private static final int STRIDE = 4;

  private final int[] sparse = new int[Batch.MAX_ROWS + STRIDE];
  private final int[] kept = new int[Batch.MAX_ROWS + STRIDE];
  private final byte[] flags = new byte[Batch.MAX_ROWS];
  private final byte[] bits = new byte[Batch.MAX_ROWS / Byte.SIZE];
  private int count;
  private boolean dense;

  /** The count before the last narrowing, whose indexes {@link #kept} holds; zero if unknown. */
  private int countBefore;

  /** The numbers from 0, for a batch's worth of rows. Callers must not change them. */
  public static int[] identity() {
    return IDENTITY;
  }

  /** Selects rows 0 to {@code rows - 1}. */
  public void selectAll(int rows) {
    count = rows;
    dense = true;
    countBefore = 0;
  }

  /** Selects the same rows as another. */
  public void copy(Selection other) {
    count = other.count;
    dense = other.dense;
    countBefore = 0;
    System.arraycopy(other.sparse, 0, sparse, 0, dense ? 0 : count);
  }

  /** Keeps the rows at these ascending indexes of the current selection. */
  public void narrow(int[] indexes, int keptCount) {
    countBefore = keptCount < count ? count : 0;
    if (keptCount == count) {
      return;
    }
    System.arraycopy(indexes, 0, kept, 0, keptCount);
    if (dense) {
      System.arraycopy(indexes, 0, sparse, 0, keptCount);
    } else {
      compact(indexes, keptCount);
    }
    count = keptCount;
    dense = false;
  }

  /**
   * Makes a column that holds that many rows hold the selected ones, if the last narrowing is all
   * that has come between, and returns whether it was.
   */
  public boolean catchUp(Column column, int rows) {
    if (rows == 0 || rows != countBefore) {
      return false;
    }
    column.select(column, kept, count);
    return true;
  }

  /** Room for one byte per selected row, of which {@link #keepFlagged} reads the lowest bit. */
  public byte[] flags() {
    return flags;
  }

  public void keepFlagged() {
    packFlags();
    keepSetBits();
  }

  /** Room for one bit per selected row, lowest first. Bits after the last row are ignored. */
  public byte[] bits() {
    return bits;
  }

  public void keepSetBits() {
    narrow(kept, listSetBits());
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

  private void compact(int[] indexes, int keptCount) {
    for (int i = 0; i < keptCount; i++) {
      sparse[i] = sparse[indexes[i]];
    }
  }

  private void packFlags() {
    for (int index = 0, end = Math.ceilDiv(count, Byte.SIZE); index < end; index++) {
      long eight = (long) WORDS.get(flags, index * Byte.SIZE) & LOWEST_BITS;
      bits[index] = (byte) ((eight * GATHER_BITS) >>> 56);
    }
  }

  /** Listing four at a time, whether or not there are so many, makes the branch predictable. */
  private int listSetBits() {
    int[] list = kept;
    int listed = 0;
    for (int first = 0; first < count; first += Long.SIZE) {
      long word = (long) WORDS.get(bits, first / Byte.SIZE);
      word &= -1L >>> Math.max(0, first + Long.SIZE - count);
      int at = listed;
      listed += Long.bitCount(word);
      do {
        long second = word & (word - 1);
        long third = second & (second - 1);
        long fourth = third & (third - 1);
        list[at] = first + Long.numberOfTrailingZeros(word);
        list[at + 1] = first + Long.numberOfTrailingZeros(second);
        list[at + 2] = first + Long.numberOfTrailingZeros(third);
        list[at + 3] = first + Long.numberOfTrailingZeros(fourth);
        word = fourth & (fourth - 1);
        at += STRIDE;
      } while (word != 0);
    }
    return listed;
  }
}
