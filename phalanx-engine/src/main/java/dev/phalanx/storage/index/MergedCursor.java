package dev.phalanx.storage.index;

import dev.phalanx.storage.key.Key;
import java.util.List;

/** The live entries of several runs in one order, through a heap of their cursors. */
final class MergedCursor {
  private final RunCursor[] heap;
  private int size;

  /**
   * Starts at a bound, and leaves out the runs that have no key from there on and below another.
   */
  MergedCursor(List<LiveRun> runs, Key from, Key to) {
    heap = new RunCursor[runs.size()];
    for (LiveRun run : runs) {
      if (run.entries().overlaps(from, to)) {
        heap[size] = new RunCursor();
        size += heap[size].seek(run, from, to) ? 1 : 0;
      }
    }
    for (int index = size / 2 - 1; index >= 0; index--) {
      sink(index);
    }
  }

  boolean hasEntry() {
    return size > 0;
  }

  Key key() {
    return heap[0].key();
  }

  boolean isAt(Key key) {
    return hasEntry() && key().compare(key) == 0;
  }

  void advance() {
    settle(heap[0].advance());
  }

  /** Reads no page that ends below the bound. */
  void skipTo(Key bound) {
    while (hasEntry() && key().compare(bound) < 0) {
      settle(heap[0].skipTo(bound));
    }
  }

  private void settle(boolean topHasEntry) {
    if (!topHasEntry) {
      heap[0] = heap[--size];
    }
    sink(0);
  }

  private void sink(int from) {
    RunCursor moving = heap[from];
    int place = from;
    for (int child = 2 * place + 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && heap[child + 1].key().compare(heap[child].key()) < 0) {
        child++;
      }
      if (moving.key().compare(heap[child].key()) <= 0) {
        break;
      }
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = moving;
  }
}
