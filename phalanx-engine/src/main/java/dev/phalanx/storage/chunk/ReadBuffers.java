package dev.phalanx.storage.chunk;

import dev.phalanx.data.Selection;
import dev.phalanx.storage.encoding.Unpacker;
import org.jspecify.annotations.Nullable;

/** Scratch space that all the chunk readers of one thread share. Content lasts for one read. */
public final class ReadBuffers {
  private final Unpacker unpacker = new Unpacker();
  private long[] longs = {};
  private int[] positions = {};
  private byte[] codes = {};
  private @Nullable Selection selection;

  Unpacker unpacker() {
    return unpacker;
  }

  Selection selection() {
    if (selection == null) {
      selection = new Selection();
    }
    return selection;
  }

  long[] longs(int count) {
    if (longs.length < count) {
      longs = new long[roomFor(count)];
    }
    return longs;
  }

  int[] positions(int count) {
    if (positions.length < count) {
      positions = new int[roomFor(count)];
    }
    return positions;
  }

  byte[] codes(int count) {
    if (codes.length < count) {
      codes = new byte[roomFor(count)];
    }
    return codes;
  }

  private static int roomFor(int count) {
    return count + count / 4;
  }
}
