package dev.phalanx.parquet.value;

import dev.phalanx.data.Column;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.kernel.ByteRuns;
import dev.phalanx.parquet.page.PlainValues;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** UTF-8 texts, of which the empty one is NULL. A run of them is copied and checked as a whole. */
final class TextDecoder implements Decoder {
  private static final ErrorCode INVALID_CHARACTER = new ErrorCode(29275);

  private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
  private final boolean isClob;
  private CharBuffer decoded = CharBuffer.allocate(0);

  TextDecoder(SqlType type) {
    isClob = SqlType.isClob(type);
  }

  @Override
  public void decode(PlainValues values, int count, Column into, int at) {
    if (count == 0) {
      return;
    }
    TextColumn texts = (TextColumn) into;
    long[] slices = texts.slices();
    values.readSlices(slices, at, count);
    int from = TextColumn.start(slices[at]);
    int length = TextColumn.end(slices[at + count - 1]) - from;
    int to = texts.reserve(length);
    System.arraycopy(values.bytes(), from, texts.bytes(), to, length);
    long shift = TextColumn.slice(to - from, 0);
    int lengthBits = 0;
    for (int row = at; row < at + count; row++) {
      slices[row] += shift;
      lengthBits |= TextColumn.length(slices[row]);
      if (TextColumn.length(slices[row]) == 0) {
        texts.setNull(row);
      }
    }
    if (lengthBits > SqlType.Varchar.MAX_LENGTH || !isAscii(texts.bytes(), to, to + length)) {
      for (int row = at; row < at + count; row++) {
        check(texts.bytes(), TextColumn.start(slices[row]), TextColumn.length(slices[row]));
      }
    }
  }

  private void checkLength(int length) {
    if (length > SqlType.Varchar.CLOB_LENGTH) {
      throw ErrorCode.VALUE_TOO_LARGE.error(
          "a text has %d bytes, and a CLOB holds %d; leave the column out"
              .formatted(length, SqlType.Varchar.CLOB_LENGTH));
    }
    if (length > SqlType.Varchar.MAX_LENGTH && !isClob) {
      throw ErrorCode.VALUE_TOO_LARGE.error(
          "a text has %d bytes, and a VARCHAR2 holds %d; say TEXT_AS_CLOB TRUE, or load it into a CLOB"
              .formatted(length, SqlType.Varchar.MAX_LENGTH));
    }
  }

  private void check(byte[] bytes, int start, int length) {
    checkLength(length);
    if (isAscii(bytes, start, start + length)) {
      return;
    }
    if (decoded.capacity() < length) {
      decoded = CharBuffer.allocate(2 * length);
    }
    ByteBuffer encoded = ByteBuffer.wrap(bytes, start, length);
    if (utf8.reset().decode(encoded, decoded.clear(), true).isError()) {
      throw INVALID_CHARACTER.error(
          "the byte 0x%02X is not valid UTF-8, as Parquet's text must be".formatted(encoded.get()));
    }
  }

  private static boolean isAscii(byte[] bytes, int start, int end) {
    long seen = 0;
    int at = start;
    for (; at <= end - Long.BYTES; at += Long.BYTES) {
      seen |= ByteRuns.word(bytes, at);
    }
    for (; at < end; at++) {
      seen |= bytes[at];
    }
    return (seen & ByteRuns.HIGH_BITS) == 0;
  }
}
