package dev.phalanx.files.csv.scan;

import dev.phalanx.runtime.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * A buffer that slides over a range of a file's text. A line feed follows its content, so that
 * searches for the end of a field need not watch for the end of the buffer.
 */
public final class FileWindow implements AutoCloseable {
  /** Small enough to stay in the second-level cache from reading to parsing. */
  private static final int CAPACITY = 1 << 17;

  private final CsvFile file;
  private final Cancellation cancellation;
  private final Content content;
  private byte[] bytes;
  private int limit;
  private long base;
  private long end;

  public FileWindow(CsvFile file, Cancellation cancellation) {
    this(file, open(file, UnaryOperator.identity()), cancellation);
  }

  private FileWindow(CsvFile file, Content content, Cancellation cancellation) {
    this.file = file;
    this.content = content;
    this.cancellation = cancellation;
    long useful = Math.min(file.granuleBytes(), file.estimatedBytes());
    bytes = new byte[Math.clamp(useful, 1, CAPACITY) + WordSearch.PADDING];
  }

  /** One that reaches only the tail, and does not open the file. */
  public static FileWindow onTail(CsvFile file, Tail tail, Cancellation cancellation) {
    return new FileWindow(file, new Content.Held(tail), cancellation);
  }

  /** One whose text ends where the layout's judge says, if it has one. */
  static FileWindow onRows(Layout layout, Cancellation cancellation) {
    CsvFile file = layout.file();
    Tail.Judge judge = layout.judge();
    if (judge == null) {
      return new FileWindow(file, cancellation);
    }
    ToLongFunction<Tail> end =
        tail -> judge.endOfRows(layout.endingAt(file.end()), tail, cancellation);
    return new FileWindow(file, open(file, text -> new FooterCutter(text, end)), cancellation);
  }

  private static Content open(CsvFile file, UnaryOperator<InputStream> filter) {
    try {
      return Content.open(file, filter);
    } catch (IOException failure) {
      throw file.data().unreadable(failure);
    }
  }

  /** Up to that many bytes from an offset on, each as one character. */
  public String peek(long from, int count) {
    moveTo(from, Math.min(file.end(), from + count));
    while (!isLast()) {
      advanceKeeping(0);
    }
    return new String(bytes, 0, limit, StandardCharsets.ISO_8859_1);
  }

  @Override
  public void close() {
    try {
      content.close();
    } catch (IOException failure) {
      throw file.data().unreadable(failure);
    }
  }

  CsvFile file() {
    return file;
  }

  /** Becomes empty, and stands before this range. */
  void moveTo(long from, long to) {
    base = from;
    end = to;
    limit = 0;
  }

  byte[] bytes() {
    return bytes;
  }

  /** The number of bytes that the buffer holds. */
  int limit() {
    return limit;
  }

  /** The offset in the text of an index into the buffer. */
  long offset(int index) {
    return base + index;
  }

  /** Whether the range is known to end where the buffer does. */
  boolean isLast() {
    return base + limit >= end;
  }

  /** Drops the content and reads on. Returns false at the end of the range. */
  boolean advance() {
    return advanceKeeping(limit);
  }

  /** As {@link #advance}, but the content from this index on moves to the buffer's start. */
  boolean advanceKeeping(int from) {
    if (isLast()) {
      return false;
    }
    cancellation.check();
    int kept = limit - from;
    if (kept == bytes.length - WordSearch.PADDING) {
      bytes = Arrays.copyOf(bytes, 2 * kept + WordSearch.PADDING);
    }
    System.arraycopy(bytes, from, bytes, 0, kept);
    base += from;
    int wanted = (int) Math.min(bytes.length - WordSearch.PADDING, end - base);
    try {
      limit = kept + content.read(base + kept, bytes, kept, wanted - kept);
    } catch (IOException failure) {
      throw file.data().unreadable(failure);
    }
    if (limit < wanted) {
      end = base + limit;
    }
    bytes[limit] = '\n';
    return true;
  }
}
