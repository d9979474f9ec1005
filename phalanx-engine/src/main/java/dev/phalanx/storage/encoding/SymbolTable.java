package dev.phalanx.storage.encoding;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/**
 * Up to 255 symbols of one to eight bytes, each of which a one-byte code stands for; {@link
 * #ESCAPE} precedes a literal byte. Every text is coded alone, so any one can be decoded without
 * the others. The scheme is known as FSST. {@link TextCompressor} writes the codes.
 */
public final class SymbolTable {
  public static final int ESCAPE = 255;
  public static final int STORED_BYTES = ESCAPE * (Long.BYTES + 1);

  private static final ValueLayout.OfLong WORD =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  /** Each symbol's bytes, the first one lowest, padded with zeros. */
  final long[] words = new long[ESCAPE + 1];

  final byte[] lengths = new byte[ESCAPE + 1];

  public static SymbolTable read(MemorySegment data, long offset) {
    SymbolTable table = new SymbolTable();
    MemorySegment.copy(data, WORD, offset, table.words, 0, ESCAPE);
    MemorySegment.copy(
        data, offset + ESCAPE * Long.BYTES, MemorySegment.ofArray(table.lengths), 0, ESCAPE);
    return table;
  }

  public void write(ByteSink sink) {
    for (int code = 0; code < ESCAPE; code++) {
      sink.putLong(words[code]);
    }
    sink.putRaw(lengths, 0, ESCAPE);
  }

  /**
   * Decodes the codes of adjacent texts in one loop, and returns where the output ends. Every
   * symbol is stored as a whole word, so the output needs eight spare bytes.
   *
   * @param positions receives, at the index of each symbol's code and at {@code to}, where its
   *     output starts
   */
  public int decode(byte[] codes, int from, int to, byte[] into, int start, int[] positions) {
    long[] symbols = words;
    byte[] sizes = lengths;
    int at = start;
    int index = from;
    while (index < to) {
      // A loop of its own, with a fixed stride, so that the compiler unrolls it without checks.
      for (; index < to; index++) {
        int code = codes[index] & 0xFF;
        positions[index] = at;
        if (code == ESCAPE) {
          break;
        }
        ByteSink.WORDS.set(into, at, symbols[code]);
        at += sizes[code];
      }
      if (index < to) {
        into[at++] = codes[index + 1];
        index += 2;
      }
    }
    positions[to] = at;
    return at;
  }
}
