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

  public void mark(int[] rows, int count) {
    MemorySegment bytes = marks.segment();
    for (int i = 0; i < count; i++) {
      // Writing only when needed keeps a popular row's cache line shared among the cores.
      if (bytes.get(ValueLayout.JAVA_BYTE, rows[i]) == 0) {
        bytes.set(ValueLayout.JAVA_BYTE, rows[i], (byte) 1);
      }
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
      found += isMarked(row) == marked ? 1 : 0;
    }
    return OptionalInt.of(found);
  }

  public void free() {
    memory.free(marks);
  }
}
