package dev.phalanx.files;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/**
 * A buffer that slides over a range of a file. A line feed follows its content, so that searches
 * for the end of a field need not watch for the end of the buffer.
 */
final class FileWindow implements AutoCloseable {
  /** Small enough to stay in the second-level cache from reading to parsing. */
  private static final int CAPACITY = 1 << 17;

  private final CsvFile file;
  private final FileChannel channel;
  private byte[] bytes;
  private int limit;
  private long base;
  private long end;

  FileWindow(CsvFile file) {
    this.file = file;
    bytes = new byte[Math.clamp(file.granuleBytes(), 1, CAPACITY) + ByteSearch.PADDING];
    try {
      channel = FileChannel.open(file.path());
    } catch (IOException failure) {
      throw CsvFile.unreadable(file.path(), failure);
    }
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

  /** The offset in the file of an index into the buffer. */
  long offset(int index) {
    return base + index;
  }

  /** Whether the range ends where the buffer does. */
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
    int kept = limit - from;
    if (kept == bytes.length - ByteSearch.PADDING) {
      bytes = Arrays.copyOf(bytes, 2 * kept + ByteSearch.PADDING);
    }
    System.arraycopy(bytes, from, bytes, 0, kept);
    base += from;
    limit = (int) Math.min(bytes.length - ByteSearch.PADDING, end - base);
    fill(ByteBuffer.wrap(bytes, kept, limit - kept));
    bytes[limit] = '\n';
    return true;
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException failure) {
      throw CsvFile.unreadable(file.path(), failure);
    }
  }

  private void fill(ByteBuffer target) {
    try {
      while (target.hasRemaining()) {
        if (channel.read(target, base + target.position()) < 0) {
          throw new EOFException("it became shorter while it was read");
        }
      }
    } catch (IOException failure) {
      throw CsvFile.unreadable(file.path(), failure);
    }
  }
}
