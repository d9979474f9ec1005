package dev.phalanx.function.text;

import dev.phalanx.data.Text;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Finds bytes among bytes. In UTF-8 no character is part of another, so a match of whole characters
 * always starts at one.
 */
final class ByteSearch {
  private static final long LOW_BITS = 0x0101_0101_0101_0101L;
  private static final long HIGH_BITS = 0x8080_8080_8080_8080L;
  private static final VarHandle HALF_WORDS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private ByteSearch() {}

  static int indexOf(Text text, int from, Text needle) {
    return indexOf(text.bytes(), from, text.end(), needle.bytes(), needle.start(), needle.length());
  }

  /**
   * The first offset of a needle that is not empty, or -1. Eight offsets are tried at once: only
   * where the needle's first and last bytes both agree is the rest compared.
   */
  static int indexOf(byte[] bytes, int from, int end, byte[] needle, int start, int length) {
    int lastOffset = end - length;
    long firsts = (needle[start] & 0xFF) * LOW_BITS;
    long lasts = (needle[start + length - 1] & 0xFF) * LOW_BITS;
    // A word may reach past the text into its neighbours, but not past the array.
    int lastWord = Math.min(lastOffset, bytes.length - length - (Long.BYTES - 1));
    int at = from;
    for (; at <= lastWord; at += Long.BYTES) {
      long differences =
          (Utf8.word(bytes, at) ^ firsts) | (Utf8.word(bytes, at + length - 1) ^ lasts);
      long candidates = (differences - LOW_BITS) & ~differences & HIGH_BITS;
      for (; candidates != 0; candidates &= candidates - 1) {
        int offset = at + (Long.numberOfTrailingZeros(candidates) >>> 3);
        if (offset <= lastOffset && matches(bytes, offset, needle, start, length)) {
          return offset;
        }
      }
    }
    for (; at <= lastOffset; at++) {
      if (matches(bytes, at, needle, start, length)) {
        return at;
      }
    }
    return -1;
  }

  /**
   * Whether the needle is at this offset, where there is room for it. The last word overlaps the
   * one before it, so that no bytes are left to compare singly.
   */
  static boolean matches(byte[] bytes, int at, byte[] needle, int start, int length) {
    if (length < Long.BYTES) {
      return matchesShort(bytes, at, needle, start, length);
    }
    int last = length - Long.BYTES;
    for (int index = 0; index < last; index += Long.BYTES) {
      if (Utf8.word(bytes, at + index) != Utf8.word(needle, start + index)) {
        return false;
      }
    }
    return Utf8.word(bytes, at + last) == Utf8.word(needle, start + last);
  }

  private static boolean matchesShort(byte[] bytes, int at, byte[] needle, int start, int length) {
    if (length >= Integer.BYTES) {
      int last = length - Integer.BYTES;
      return halfWord(bytes, at) == halfWord(needle, start)
          && halfWord(bytes, at + last) == halfWord(needle, start + last);
    }
    return length == 0
        || (bytes[at] == needle[start]
            && bytes[at + length / 2] == needle[start + length / 2]
            && bytes[at + length - 1] == needle[start + length - 1]);
  }

  private static int halfWord(byte[] bytes, int at) {
    return (int) HALF_WORDS.get(bytes, at);
  }
}
