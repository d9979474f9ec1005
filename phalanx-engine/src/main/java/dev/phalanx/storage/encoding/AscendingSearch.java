package dev.phalanx.storage.encoding;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Selection;
import dev.phalanx.data.Span;
import java.util.Arrays;

/**
 * Finds a few values among ascending packed ones, by binary search. The searches advance in step,
 * so that none waits for its own loads. For one thread.
 */
final class AscendingSearch {
  /** A search costs about as much as decoding and testing so many rows. */
  private static final int ROWS_PER_SEARCH = 14;

  private final long[] wanted = new long[Batch.MAX_ROWS / ROWS_PER_SEARCH];
  private final int[] starts = new int[wanted.length];
  private final int[] found = new int[Batch.MAX_ROWS];
  private byte[] bytes = {};
  private int firstBit;
  private int width;
  private long mask;

  /**
   * Narrows a dense selection, unless too many of the values could be among its rows, and returns
   * whether it did. The run's step is one, and the window starts at that bit of the bytes.
   */
  boolean keepAmong(PackedRun run, byte[] window, int bit, ValueSet values, Selection rows) {
    bytes = window;
    firstBit = bit;
    width = run.width();
    mask = run.mask();
    int count = rows.count();
    Span span = new Span(run.base() + stored(0), run.base() + stored(count - 1));
    int searches = values.list(span, wanted, count / ROWS_PER_SEARCH);
    if (searches == ValueSet.TOO_MANY) {
      return false;
    }
    findStarts(searches, run.base(), count);
    rows.narrow(found, listRuns(searches, run.base(), count));
    return true;
  }

  /** Finds for each wanted value the first row that is not less. */
  private void findStarts(int searches, long base, int count) {
    Arrays.fill(starts, 0, searches, 0);
    for (int left = count; left > 1; left -= left / 2) {
      int half = left / 2;
      for (int i = 0; i < searches; i++) {
        starts[i] += half & (int) ((base + stored(starts[i] + half - 1) - wanted[i]) >> 63);
      }
    }
  }

  private int listRuns(int searches, long base, int count) {
    int listed = 0;
    for (int i = 0; i < searches; i++) {
      for (int row = starts[i]; row < count && base + stored(row) == wanted[i]; row++) {
        found[listed++] = row;
      }
    }
    return listed;
  }

  private long stored(int row) {
    return Unpacker.bitsAt(bytes, firstBit + row * width) & mask;
  }
}
