package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.storage.segment.RowIds;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Rows to delete, collected as one bitmap per segment. */
final class Deletion implements TableChange {
  private final ToLongFunction<Map<Long, BitSet>> onApply;
  private final Runnable onClose;
  private final Map<Long, BitSet> rows = new HashMap<>();
  private boolean closed;

  Deletion(ToLongFunction<Map<Long, BitSet>> onApply, Runnable onClose) {
    this.onApply = onApply;
    this.onClose = onClose;
  }

  @Override
  public RowWriter open(List<Representation> input, MemoryAccount memory) {
    return new Writer();
  }

  @Override
  public synchronized long apply() {
    if (closed) {
      throw new IllegalStateException("the change is closed");
    }
    try {
      return onApply.applyAsLong(rows);
    } finally {
      close();
    }
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      onClose.run();
    }
  }

  /** All writers share the bitmaps, so that their size does not grow with the number of servers. */
  private synchronized void mark(long[] ids, int count) {
    int row = 0;
    while (row < count) {
      long segment = RowIds.segment(ids[row]);
      BitSet positions = rows.computeIfAbsent(segment, _ -> new BitSet());
      for (; row < count && RowIds.segment(ids[row]) == segment; row++) {
        positions.set(RowIds.position(ids[row]));
      }
    }
  }

  private final class Writer implements RowWriter {
    @Override
    public void write(Batch batch) {
      mark(batch.column(0).lane(0), batch.count());
    }

    @Override
    public void finish() {}

    @Override
    public void close() {}
  }
}
