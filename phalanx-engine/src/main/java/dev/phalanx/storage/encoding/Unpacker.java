package dev.phalanx.storage.encoding;

import dev.phalanx.data.Selection;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Decodes windows of {@link PackedRun}s, for one thread. A window's words are first copied to the
 * heap in one call, which streams them from memory and leaves loops over plain arrays, fast even
 * before they are fully compiled. Narrow values are then taken several to a load.
 */
public final class Unpacker {
  /** When fewer than one row in this many is wanted, most of a copy would be wasted. */
  private static final int DIRECT_SPARSITY = 48;

  private long[] words = {};

  /** Decodes the selected rows, at least one, of the window that begins at {@code first}. */
  public void read(PackedRun run, int first, Selection rows, long[] into) {
    int count = rows.count();
    if (rows.isDense() || run.width() == 0) {
      read(run, first, count, into);
      return;
    }
    int[] offsets = rows.rows();
    int span = offsets[count - 1] + 1;
    if (count * DIRECT_SPARSITY < span) {
      for (int i = 0; i < count; i++) {
        into[i] = run.get(first + offsets[i]);
      }
      return;
    }
    int bit = fetch(run, first, span);
    gather(words, bit, run, offsets, count, into);
  }

  /** Decodes consecutive values. */
  public void read(PackedRun run, int first, int count, long[] into) {
    int width = run.width();
    if (width == 0) {
      Arrays.fill(into, 0, count, run.base());
      return;
    }
    int bit = fetch(run, first, count);
    int done = 0;
    if (width <= 8) {
      done = count & -8;
      unpackEights(words, bit, run, done, into);
    } else if (width <= 16) {
      done = count & -4;
      unpackFours(words, bit, run, done, into);
    } else if (width <= 32) {
      done = count & -2;
      unpackPairs(words, bit, run, done, into);
    }
    unpackSingles(words, bit, run, done, count, into);
  }

  /** Copies the words of a range of values, and returns the bit at which the first one starts. */
  private int fetch(PackedRun run, int first, int count) {
    int bit = first * run.width();
    int length = ((bit & 63) + count * run.width() + 63) >>> 6;
    if (words.length <= length) {
      words = new long[2 * length];
    }
    MemorySegment.copy(
        run.data(),
        PackedRun.WORD,
        run.start() + (long) (bit >>> 6) * Long.BYTES,
        words,
        0,
        length);
    return bit & 63;
  }

  /** The 64 bits from any position on. Shifts use only the low six bits of their distance. */
  private static long bitsAt(long[] words, int bit) {
    int index = bit >>> 6;
    return words[index] >>> bit | words[index + 1] << 1 << ~bit;
  }

  private static void unpackEights(long[] words, int bit, PackedRun run, int count, long[] into) {
    int width = run.width();
    long mask = -1L >>> -width;
    long base = run.base();
    long step = run.step();
    for (int i = 0; i < count; i += 8) {
      long bits = bitsAt(words, bit + i * width);
      for (int lane = 0; lane < 8; lane++) {
        into[i + lane] = base + (bits & mask) * step;
        bits >>>= width;
      }
    }
  }

  private static void unpackFours(long[] words, int bit, PackedRun run, int count, long[] into) {
    int width = run.width();
    long mask = -1L >>> -width;
    long base = run.base();
    long step = run.step();
    for (int i = 0; i < count; i += 4) {
      long bits = bitsAt(words, bit + i * width);
      into[i] = base + (bits & mask) * step;
      into[i + 1] = base + (bits >>> width & mask) * step;
      into[i + 2] = base + (bits >>> (2 * width) & mask) * step;
      into[i + 3] = base + (bits >>> (3 * width) & mask) * step;
    }
  }

  private static void unpackPairs(long[] words, int bit, PackedRun run, int count, long[] into) {
    int width = run.width();
    long mask = -1L >>> -width;
    long base = run.base();
    long step = run.step();
    for (int i = 0; i < count; i += 2) {
      long bits = bitsAt(words, bit + i * width);
      into[i] = base + (bits & mask) * step;
      into[i + 1] = base + (bits >>> width & mask) * step;
    }
  }

  private static void unpackSingles(
      long[] words, int bit, PackedRun run, int from, int to, long[] into) {
    int width = run.width();
    long mask = -1L >>> -width;
    long base = run.base();
    long step = run.step();
    for (int i = from; i < to; i++) {
      into[i] = base + (bitsAt(words, bit + i * width) & mask) * step;
    }
  }

  private static void gather(
      long[] words, int bit, PackedRun run, int[] offsets, int count, long[] into) {
    int width = run.width();
    long mask = -1L >>> -width;
    long base = run.base();
    long step = run.step();
    for (int i = 0; i < count; i++) {
      into[i] = base + (bitsAt(words, bit + offsets[i] * width) & mask) * step;
    }
  }
}
