package dev.phalanx.operator.join.table;

import dev.phalanx.memory.Page;
import dev.phalanx.memory.WorkArea;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Which rows of a join table have found a partner. A byte per row lets workers mark without atomic
 * instructions: all write the same value, and a barrier comes before the marks are collected.
 */
public final class MatchedRows {
  private final WorkArea memory;
  private final Page marks;
  private final AtomicLong claimed = new AtomicLong();
  private final int size;

  public MatchedRows(int size, WorkArea memory) {
    this.memory = memory;
    this.size = size;
    marks = memory.allocate(size);
    marks.segment().asSlice(0, size).fill((byte) 0);
  }

  public boolean isMarked(int row) {
    return marks.segment().get(ValueLayout.JAVA_BYTE, row) != 0;
  }

  /** Writing only the new marks keeps a popular row's cache line shared among the cores. */
  public void mark(int[] rows, int count, int[] scratch) {
    MemorySegment bytes = marks.segment();
    int unmarked = 0;
    for (int i = 0; i < count; i++) {
      scratch[unmarked] = rows[i];
      unmarked += 1 - bytes.get(ValueLayout.JAVA_BYTE, rows[i]);
    }
    for (int i = 0; i < unmarked; i++) {
      bytes.set(ValueLayout.JAVA_BYTE, scratch[i], (byte) 1);
    }
  }

  /**
   * Claims the next stretch of rows, and writes those of them that are, or are not, marked. Returns
   * their number, or nothing when all rows have been claimed.
   */
  public OptionalInt claim(boolean marked, int[] rows) {
    long from = claimed.getAndAdd(rows.length);
    if (from >= size) {
      return OptionalInt.empty();
    }
    int end = (int) Math.min(size, from + rows.length);
    int found = 0;
    for (int row = (int) from; row < end; row++) {
      rows[found] = row;
      found += marks.segment().get(ValueLayout.JAVA_BYTE, row) ^ (marked ? 0 : 1);
    }
    return OptionalInt.of(found);
  }

  public void free() {
    memory.free(marks);
  }
}
