package dev.phalanx.files;

import dev.phalanx.data.Column;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.TextColumn;
import dev.phalanx.function.TextLimit;
import dev.phalanx.function.cast.TextTarget;
import dev.phalanx.function.cast.ToText;
import dev.phalanx.storage.ColumnDefinition;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Checks texts. VARCHAR2 values stay in the reader's buffer, and CHAR values are padded. */
final class TextConverter implements FieldConverter {
  private static final ErrorCode INVALID_CHARACTER = new ErrorCode(29275);

  private final TextTarget target;
  private final TextLimit limit;
  private final Text text = new Text();
  private final Text fitted = new Text();
  private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
  private final CharBuffer decoded = CharBuffer.allocate(1024);

  TextConverter(ColumnDefinition column) {
    limit = TextLimit.of(column.type());
    target =
        switch (column.type()) {
          case SqlType.Char(int length, SqlType.LengthUnit unit) ->
              new TextTarget(length, unit, true, column.name());
          case SqlType.Varchar(int length, SqlType.LengthUnit unit) ->
              new TextTarget(length, unit, false, column.name());
          default -> throw new IllegalArgumentException("not a text column: " + column);
        };
  }

  @Override
  public void convert(FieldCursor fields, Column into) {
    TextColumn texts = (TextColumn) into;
    long[] slices = texts.slices();
    ByteBuffer encoded = ByteBuffer.wrap(fields.bytes());
    if (!target.padded()) {
      texts.borrow(fields.bytes());
    }
    while (fields.next(into)) {
      int length = fields.end() - fields.start();
      if (!ByteSearch.isAscii(fields.bytes(), fields.start(), fields.end())) {
        checkEncoding(encoded.limit(fields.end()).position(fields.start()));
      }
      if (target.padded() || length > target.length()) {
        limit.check(length);
        ToText.fromText(fields.view(text), target, fitted);
      }
      if (target.padded()) {
        texts.set(fields.row(), fitted);
      } else {
        slices[fields.row()] = TextColumn.slice(fields.start(), length);
      }
    }
  }

  private void checkEncoding(ByteBuffer encoded) {
    decoder.reset();
    while (encoded.hasRemaining()) {
      if (decoder.decode(encoded, decoded.clear(), true).isError()) {
        throw INVALID_CHARACTER.error(
            "the byte 0x%02X is not valid UTF-8; save the file as UTF-8".formatted(encoded.get()));
      }
    }
  }
}
