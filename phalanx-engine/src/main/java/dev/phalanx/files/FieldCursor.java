package dev.phalanx.files;

import dev.phalanx.data.Column;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Selection;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.TextColumn;
import dev.phalanx.storage.ColumnDefinition;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Steps through one column's fields in a window of records. It writes the NULLs itself and stops
 * only at values, and after a failure it still stands on the row at fault.
 */
final class FieldCursor {
  private final RecordScanner scanner;
  private final long[] fields;
  private final int field;
  private final int width;
  private final byte[] nullText;
  private final boolean trims;
  private final boolean nullable;
  private byte[] bytes = {};
  private int[] records = {};
  private int count;
  private int row;
  private int start;
  private int end;

  /** A cursor on the given field of records of that width. */
  FieldCursor(
      RecordScanner scanner, int field, int width, ColumnDefinition column, String nullText) {
    this.scanner = scanner;
    this.field = field;
    this.width = width;
    this.nullText = nullText.getBytes(StandardCharsets.UTF_8);
    fields = scanner.fields();
    trims = column.type().family() != SqlType.Family.TEXT;
    nullable = column.nullable();
  }

  static boolean isBlank(byte value) {
    return value == ' ' || value == '\t';
  }

  /** Stands before the first of the selected records that the scanner holds. */
  void reset(Selection selection) {
    bytes = scanner.bytes();
    records = selection.rows();
    count = selection.count();
    row = -1;
  }

  /** Moves to the next value that is not NULL, and keeps the target's NULL flags up to date. */
  boolean next(Column target) {
    while (++row < count) {
      long slice = fields[records[row] * width + field];
      start = TextColumn.start(slice);
      end = start + TextColumn.length(slice);
      if (trims) {
        trim();
      }
      if (start < end && (end - start != nullText.length || !isNullText())) {
        target.nulls()[row] = false;
        return true;
      }
      if (!nullable) {
        throw ErrorCode.NULL_NOT_ALLOWED.error("cannot insert NULL into a NOT NULL column");
      }
      target.setNull(row);
    }
    return false;
  }

  /** The row of the target that the value belongs in. */
  int row() {
    return row;
  }

  byte[] bytes() {
    return bytes;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Lets the slot view the value. */
  Text view(Text slot) {
    slot.view(bytes, start, end - start);
    return slot;
  }

  private void trim() {
    while (start < end && isBlank(bytes[start])) {
      start++;
    }
    while (start < end && isBlank(bytes[end - 1])) {
      end--;
    }
  }

  private boolean isNullText() {
    return Arrays.equals(bytes, start, end, nullText, 0, nullText.length)
        && (trims || !scanner.isQuoted(start));
  }
}
