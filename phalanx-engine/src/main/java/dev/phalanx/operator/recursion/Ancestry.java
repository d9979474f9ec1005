package dev.phalanx.operator.recursion;

import dev.phalanx.data.TextColumn;
import dev.phalanx.memory.Words;
import dev.phalanx.memory.WorkArea;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads and extends trails: the 64-bit hashes of the keys of a row and its ancestors. The last few
 * travel with the row, and spill with it. Older ones are kept here, in segments that descendants
 * share, so that a row of a deep hierarchy costs no more than one of a shallow one. Only that part
 * takes a lock.
 *
 * <pre>
 * trail   = earlier, hash{1,16}
 * segment = earlier, hash{16}      earlier: where the segment before it ends, or zero
 * </pre>
 */
final class Ancestry {
  private static final int SEGMENT_WORDS = 17;
  private static final int FIRST_SLOTS = 1024;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

  private final WorkArea memory;
  private Words segments;
  private long used;

  /** The hashes of all segments, by open addressing. Most keys are not here, and need no walk. */
  private Words kept;

  Ancestry(WorkArea memory) {
    this.memory = memory;
    segments = new Words(memory, 0);
    kept = new Words(memory, 0);
  }

  /** Whether the key is on the row's trail. */
  boolean holds(TextColumn trails, int row, long key) {
    long slice = trails.slices()[row];
    if (TextColumn.length(slice) == 0) {
      return false;
    }
    int start = TextColumn.start(slice);
    for (int at = start + Long.BYTES; at < TextColumn.end(slice); at += Long.BYTES) {
      if ((long) WORDS.get(trails.bytes(), at) == key) {
        return true;
      }
    }
    long earlier = (long) WORDS.get(trails.bytes(), start);
    return earlier != 0 && segmentsHold(earlier, key);
  }

  /** Writes the row's trail with the key added. */
  void extend(TextColumn trails, int row, long key, TextColumn into) {
    int start = TextColumn.start(trails.slices()[row]);
    int length = TextColumn.length(trails.slices()[row]);
    boolean startsAnew = length == 0 || length == SEGMENT_WORDS * Long.BYTES;
    int before = startsAnew ? Long.BYTES : length;
    int at = into.reserve(before + Long.BYTES);
    if (startsAnew) {
      WORDS.set(into.bytes(), at, length == 0 ? 0L : keep(trails.bytes(), start));
    } else {
      System.arraycopy(trails.bytes(), start, into.bytes(), at, length);
    }
    WORDS.set(into.bytes(), at + before, key);
    into.slices()[row] = TextColumn.slice(at, before + Long.BYTES);
  }

  synchronized void free() {
    segments.free();
    kept.free();
  }

  private synchronized boolean segmentsHold(long last, long key) {
    if (kept.get(slotOf(key)) == 0) {
      return false;
    }
    for (long end = last; end != 0; end = segments.get(end - SEGMENT_WORDS)) {
      for (long word = end - SEGMENT_WORDS + 1; word < end; word++) {
        if (segments.get(word) == key) {
          return true;
        }
      }
    }
    return false;
  }

  private synchronized long keep(byte[] trail, int start) {
    if (used + SEGMENT_WORDS > segments.size()) {
      grow();
    }
    for (int word = 0; word < SEGMENT_WORDS; word++) {
      segments.set(used + word, (long) WORDS.get(trail, start + word * Long.BYTES));
    }
    index(used);
    used += SEGMENT_WORDS;
    return used;
  }

  private void grow() {
    kept.free();
    segments = segments.grownTo(Math.max(FIRST_SLOTS, 2 * segments.size()));
    kept = new Words(memory, 2 * segments.size());
    for (long segment = 0; segment < used; segment += SEGMENT_WORDS) {
      index(segment);
    }
  }

  private void index(long segment) {
    for (long word = segment + 1; word < segment + SEGMENT_WORDS; word++) {
      long key = segments.get(word);
      kept.set(slotOf(key), key | 1);
    }
  }

  /** The slot that has the key, or else the empty one that would. No entry is zero. */
  private long slotOf(long key) {
    long mask = kept.size() - 1;
    long slot = (key >>> 1) & mask;
    while (kept.get(slot) != 0 && kept.get(slot) != (key | 1)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
