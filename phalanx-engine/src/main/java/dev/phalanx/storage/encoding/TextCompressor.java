package dev.phalanx.storage.encoding;

import java.util.Arrays;

/**
 * Codes text with a {@link SymbolTable}, greedily and in at most three lookups per symbol. Symbols
 * of three bytes or more are found by a hash of their first three, and no two share a slot.
 */
public final class TextCompressor {
  /** About what one instance holds. */
  public static final int BYTE_SIZE = 80 << 10;

  private static final int SLOT_BITS = 11;

  private final SymbolTable table = new SymbolTable();
  private final byte[] byPrefix = escapes(1 << SLOT_BITS);
  private final byte[] byPair = escapes(1 << Character.SIZE);
  private final byte[] byByte = escapes(1 << Byte.SIZE);
  private int size;

  TextCompressor() {}

  public SymbolTable table() {
    return table;
  }

  /** Writes the codes of a text, at most two per byte, and returns where they end. */
  public int compress(byte[] text, int start, int end, byte[] into, int from) {
    byte[] lengths = table.lengths;
    int at = from;
    int position = start;
    while (position < end) {
      int code = match(text, position, end);
      into[at++] = (byte) code;
      if (code == SymbolTable.ESCAPE) {
        into[at++] = text[position++];
      } else {
        position += lengths[code];
      }
    }
    return at;
  }

  /** The code of the longest symbol found at the position, or the escape. */
  int match(byte[] text, int position, int end) {
    long word = wordAt(text, position);
    int remaining = end - position;
    int code = byPrefix[slot(word)] & 0xFF;
    int length = table.lengths[code];
    if (code != SymbolTable.ESCAPE
        && length <= remaining
        && (word ^ table.words[code]) << (Long.SIZE - Byte.SIZE * length) == 0) {
      return code;
    }
    code = byPair[(int) word & 0xFFFF] & 0xFF;
    return code != SymbolTable.ESCAPE && remaining > 1 ? code : byByte[(int) word & 0xFF] & 0xFF;
  }

  boolean isFull() {
    return size == SymbolTable.ESCAPE;
  }

  /** Adds a symbol, unless an earlier one has taken its slot. */
  void offer(long word, int length) {
    switch (length) {
      case 1 -> byByte[(int) word] = (byte) size;
      case 2 -> byPair[(int) word] = (byte) size;
      default -> {
        if (byPrefix[slot(word)] != (byte) SymbolTable.ESCAPE) {
          return;
        }
        byPrefix[slot(word)] = (byte) size;
      }
    }
    table.words[size] = word;
    table.lengths[size++] = (byte) length;
  }

  private static int slot(long word) {
    return (((int) word << Byte.SIZE) * 0x9E37_79B1) >>> (Integer.SIZE - SLOT_BITS);
  }

  private static long wordAt(byte[] text, int position) {
    if (position <= text.length - Long.BYTES) {
      return (long) ByteSink.WORDS.get(text, position);
    }
    long word = 0;
    for (int at = text.length - 1; at >= position; at--) {
      word = word << Byte.SIZE | (text[at] & 0xFF);
    }
    return word;
  }

  private static byte[] escapes(int count) {
    byte[] codes = new byte[count];
    Arrays.fill(codes, (byte) SymbolTable.ESCAPE);
    return codes;
  }
}
