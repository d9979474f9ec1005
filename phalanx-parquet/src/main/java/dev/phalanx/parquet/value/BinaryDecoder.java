package dev.phalanx.parquet.value;

import dev.phalanx.data.Column;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.parquet.page.PlainValues;
import java.nio.charset.StandardCharsets;

/** Bytes as hexadecimal digits: those of a RAW, or a UUID in its usual spelling. */
record BinaryDecoder(boolean isUuid) implements Decoder {
  private static final byte[] RAW_DIGITS = "0123456789ABCDEF".getBytes(StandardCharsets.US_ASCII);
  private static final byte[] UUID_DIGITS = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);

  /** The bytes of a UUID that have a dash before them. */
  private static final int DASHES = 1 << 4 | 1 << 6 | 1 << 8 | 1 << 10;

  @Override
  public void decode(PlainValues values, int count, Column into, int at) {
    TextColumn texts = (TextColumn) into;
    long[] slices = texts.slices();
    values.readSlices(slices, at, count);
    for (int row = at; row < at + count; row++) {
      int length = TextColumn.length(slices[row]);
      if (length == 0) {
        texts.setNull(row);
      } else {
        slices[row] = spell(values.bytes(), TextColumn.start(slices[row]), length, texts);
      }
    }
  }

  private long spell(byte[] bytes, int start, int length, TextColumn texts) {
    if (length > SqlType.Raw.MAX_LENGTH) {
      throw ErrorCode.VALUE_TOO_LARGE.error(
          "a value has %d bytes, and a RAW holds %d; leave the column out, or say BINARY_AS_STRING TRUE if it is text"
              .formatted(length, SqlType.Raw.MAX_LENGTH));
    }
    byte[] digits = isUuid ? UUID_DIGITS : RAW_DIGITS;
    int first = texts.reserve(2 * length + (isUuid ? Integer.bitCount(DASHES) : 0));
    byte[] text = texts.bytes();
    int to = first;
    for (int index = 0; index < length; index++) {
      if (isUuid && ((DASHES >>> index) & 1) == 1) {
        text[to++] = '-';
      }
      text[to++] = digits[(bytes[start + index] >> 4) & 0xF];
      text[to++] = digits[bytes[start + index] & 0xF];
    }
    return TextColumn.slice(first, to - first);
  }
}
