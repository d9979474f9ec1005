package dev.phalanx.files;

import dev.phalanx.data.TextColumn;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * Splits a range of a file into records and fields, by RFC 4180. Fields are slices of the window's
 * buffer in the form that {@link TextColumn} uses, so text is never copied.
 *
 * <p>CR and LF each end a record and blank lines are skipped, which also covers CRLF.
 */
final class RecordScanner {
  /** The most fields that are held at once. */
  static final int MAX_FIELDS = 1 << 14;

  private static final int INCOMPLETE = -1;

  private final CsvFile file;
  private final FileWindow window;
  private final int maxRecordBytes;
  private final byte delimiter;
  private final byte quote;
  private final long delimiters;
  private final long quotes;
  private final long[] fields = new long[MAX_FIELDS];
  private int held;
  private int position;
  private int recordStart;
  private int fieldCount;
  private boolean hasDoubledQuotes;

  /** The limit on a record's size is more than any valid record of that many columns needs. */
  RecordScanner(CsvFile file, FileWindow window, long fieldBytes) {
    this.file = file;
    this.window = window;

    maxRecordBytes = (int) Math.min(1 << 29, (1 << 20) + 2 * fieldBytes);
    delimiter = file.options().delimiter();
    quote = file.options().quote();
    delimiters = ByteSearch.pattern(delimiter);
    quotes = ByteSearch.pattern(quote);
  }

  /** The range begins and ends between records. */
  void moveTo(long from, long to) {
    window.moveTo(from, to);
    position = 0;
    held = 0;
  }

  /** Forgets the records that are held, which lets the window slide. */
  void release() {
    held = 0;
  }

  /**
   * Adds the fields of the next record to those held. Returns false at the end of the range, and
   * also if the window would have to slide away from records that are held.
   */
  boolean next() {
    while (true) {
      skipLineBreaks();
      int end = position < window.limit() ? split() : INCOMPLETE;
      if (end == INCOMPLETE) {
        if (held > 0 || !slide()) {
          return false;
        }
        continue;
      }
      recordStart = position;
      position = end;
      if (fieldCount > 1 || !isBlank(recordStart, end)) {
        int first = held;
        held = Math.min(MAX_FIELDS, held + fieldCount);
        if (hasDoubledQuotes) {
          undoubleQuotes(first);
        }
        return true;
      }
    }
  }

  byte[] bytes() {
    return window.bytes();
  }

  /** The slices of the records that are held, one record after another. */
  long[] fields() {
    return fields;
  }

  /** The number of fields in the last record. */
  int fieldCount() {
    return fieldCount;
  }

  /** The offset in the file at which the last record starts. */
  long recordOffset() {
    return window.offset(recordStart);
  }

  /** The offset in the file at which the last record ends. */
  long endOffset() {
    return window.offset(position);
  }

  /** The offset in the file of a field that is held. */
  long offset(int field) {
    return window.offset(TextColumn.start(fields[field]));
  }

  /** A run of the fields that are held, for headers and messages. */
  List<String> texts(int first, int count) {
    return Arrays.stream(fields, first, Math.min(held, first + count))
        .mapToObj(slice -> text(TextColumn.start(slice), TextColumn.length(slice)))
        .toList();
  }

  /** Whether the field whose content starts at this index was in quotes. */
  boolean isQuoted(int start) {
    return start > 0 && window.bytes()[start - 1] == quote;
  }

  private void skipLineBreaks() {
    byte[] bytes = window.bytes();
    while (position < window.limit() && ByteSearch.isLineBreak(bytes[position])) {
      position++;
    }
  }

  /** Finds the fields of the record at the position, and returns where it ends. */
  private int split() {
    byte[] bytes = window.bytes();
    int count = held;
    int at = position;
    // Separators are marked 64 bytes at a time, so finding one need not wait for the one before.
    int block = at - Long.SIZE;
    long marks = 0;
    hasDoubledQuotes = false;
    while (true) {
      long slice;
      if (bytes[at] == quote) {
        int closing = closingQuote(at);
        if (closing == INCOMPLETE) {
          return INCOMPLETE;
        }
        slice = TextColumn.slice(at + 1, closing - at - 1);
        at = closing + 1;
        block = at + 1 - Long.SIZE;
        marks = 0;
      } else {
        while (marks == 0) {
          block += Long.SIZE;
          marks = ByteSearch.markWithLineBreaks(bytes, block, delimiters);
        }
        int start = at;
        at = block + Long.numberOfTrailingZeros(marks);
        marks &= marks - 1;
        slice = TextColumn.slice(start, at - start);
      }
      if (count < MAX_FIELDS) {
        fields[count] = slice;
      }
      count++;
      if (bytes[at] != delimiter) {
        fieldCount = count - held;
        return at < window.limit() || window.isLast() ? at : INCOMPLETE;
      }
      at++;
    }
  }

  private int closingQuote(int opening) {
    byte[] bytes = window.bytes();
    int limit = window.limit();
    int at = ByteSearch.find(bytes, opening + 1, limit, quotes);
    while (at < limit && bytes[at + 1] == quote) {
      hasDoubledQuotes = true;
      at = ByteSearch.find(bytes, at + 2, limit, quotes);
    }
    if (at < limit && (bytes[at + 1] == delimiter || ByteSearch.isLineBreak(bytes[at + 1]))) {
      return at;
    }
    // An error waits until the records before it are done, so that the first one is reported.
    if (held > 0 || (at == limit && !window.isLast() && limit - position <= maxRecordBytes)) {
      return INCOMPLETE;
    }
    String start = Diagnosis.shown(text(opening, Math.min(limit, at + 2) - opening));
    throw file.malformed(
        window.offset(opening),
        at == limit
            ? "the quote that opens " + start + " is never closed; " + Diagnosis.QUOTE_CURE
            : "text follows the closing quote in "
                + start
                + "; "
                + Diagnosis.afterQuote(bytes[at + 1]));
  }

  private boolean slide() {
    if (window.limit() - position > maxRecordBytes) {
      throw file.malformed(
          window.offset(position),
          "the record is longer than the " + maxRecordBytes + " bytes that the columns allow");
    }
    if (!window.advanceKeeping(position)) {
      return false;
    }
    position = 0;
    return true;
  }

  private boolean isBlank(int from, int end) {
    byte[] bytes = window.bytes();
    int at = from;
    while (at < end && FieldCursor.isBlank(bytes[at])) {
      at++;
    }
    return at == end;
  }

  /** Works in place, so it must wait until the record is whole and will not be split again. */
  private void undoubleQuotes(int firstField) {
    byte[] bytes = window.bytes();
    for (int field = firstField; field < held; field++) {
      int start = TextColumn.start(fields[field]);
      if (!isQuoted(start)) {
        continue;
      }
      int end = start + TextColumn.length(fields[field]);
      int to = start;
      int from = start;
      while (from < end) {
        byte value = bytes[from];
        bytes[to++] = value;
        from += value == quote ? 2 : 1;
      }
      fields[field] = TextColumn.slice(start, to - start);
    }
  }

  private String text(int start, int length) {
    return new String(window.bytes(), start, length, StandardCharsets.UTF_8);
  }
}
