package dev.phalanx.storage.encoding;

import java.util.Arrays;

/**
 * Searches texts for a needle without decompressing them.
 *
 * <p>This is Shift-Or, by whole symbols. Bit {@code 63 - n} of the state is clear while the last
 * bytes are the needle's first {@code n + 1}. A symbol shifts the state by its length and sets the
 * bits that it rules out; one word holds both, as a shift looks only at the lowest six bits.
 */
public final class SymbolSearch {
  /** Leaves seven bits for a match to travel on within a symbol, and six for the length. */
  private static final int MAX_NEEDLE = 50;

  private final long[] bySymbol = new long[SymbolTable.ESCAPE + 1];
  private final long[] byLiteral = new long[SymbolTable.ESCAPE + 1];
  private final long matchBits;

  /** Of a long needle, only the start is searched for. */
  public SymbolSearch(SymbolTable symbols, byte[] needle) {
    int length = Math.min(needle.length, MAX_NEEDLE);
    matchBits = 0xFFL << (Long.SIZE - length - 7);
    Arrays.fill(byLiteral, -1L << (Long.SIZE - length) | 1);
    for (int index = 0; index < length; index++) {
      byLiteral[needle[index] & 0xFF] &= ~(Long.MIN_VALUE >>> index);
    }
    for (int code = 0; code < SymbolTable.ESCAPE; code++) {
      long ruledOut = 0;
      for (int index = 0; index < symbols.lengths[code]; index++) {
        int value = (int) (symbols.words[code] >>> (index * Byte.SIZE)) & 0xFF;
        ruledOut = ruledOut >>> 1 | (byLiteral[value] - 1);
      }
      bySymbol[code] = ruledOut | symbols.lengths[code];
    }
  }

  /** The index of the last code byte of the first match, or {@code to} if there is none. */
  public int find(byte[] codes, int from, int to) {
    long[] symbols = bySymbol;
    long matches = matchBits;
    long state = -1;
    for (int index = from; index < to; index++) {
      // A loop of its own, with a fixed stride, so that the compiler unrolls it.
      for (; index < to; index++) {
        int code = codes[index] & 0xFF;
        if (code == SymbolTable.ESCAPE) {
          break;
        }
        state = state >>> symbols[code] | symbols[code];
        if ((~state & matches) != 0) {
          return index;
        }
      }
      if (index < to) {
        state = state >>> 1 | byLiteral[codes[++index] & 0xFF];
        if ((~state & matches) != 0) {
          return index;
        }
      }
    }
    return to;
  }
}
