package dev.phalanx.storage.chunk;

import dev.phalanx.storage.encoding.Unpacker;

/** Scratch space that all the chunk readers of one thread share. Content lasts for one read. */
public final class ReadBuffers {
  private final Unpacker unpacker = new Unpacker();
  private long[] longs = {};
  private int[] positions = {};
  private byte[] codes = {};

  Unpacker unpacker() {
    return unpacker;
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
