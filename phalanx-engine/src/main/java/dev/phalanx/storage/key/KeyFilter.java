package dev.phalanx.storage.key;

import dev.phalanx.storage.encoding.ByteSink;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/**
 * A Bloom filter over {@link Key#hash} whose four bits for a key share a word, so that a probe
 * costs one cache miss. At ten bits a key, it passes some 2% of absent ones.
 */
public final class KeyFilter {
  private static final ValueLayout.OfLong WORD =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final int KEYS_PER_WORD = 6;

  private KeyFilter() {}

  public static void write(long[] hashes, int count, ByteSink sink) {
    long[] words = new long[count / KEYS_PER_WORD + 1];
    for (int index = 0; index < count; index++) {
      words[wordOf(hashes[index], words.length)] |= bitsOf(hashes[index]);
    }
    for (long word : words) {
      sink.putLong(word);
    }
  }

  public static boolean mayContain(MemorySegment filter, long hash) {
    long bits = bitsOf(hash);
    return (filter.getAtIndex(WORD, wordOf(hash, filter.byteSize() / Long.BYTES)) & bits) == bits;
  }

  private static int wordOf(long hash, long words) {
    return (int) Math.unsignedMultiplyHigh(hash, words);
  }

  private static long bitsOf(long hash) {
    return (1L << hash) | (1L << (hash >>> 6)) | (1L << (hash >>> 12)) | (1L << (hash >>> 18));
  }
}
