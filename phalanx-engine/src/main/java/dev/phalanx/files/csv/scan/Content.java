package dev.phalanx.files.csv.scan;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;

/** The text of an open file, by offset. */
sealed interface Content extends Closeable {
  /** Reads that many bytes, or fewer where the text ends, and returns their number. */
  int read(long offset, byte[] into, int at, int count) throws IOException;

  /** A text that is not seekable is read through the filter. */
  static Content open(CsvFile file, UnaryOperator<InputStream> filter) throws IOException {
    return file.isSeekable()
        ? new Plain(FileChannel.open(file.data().path()))
        : new Streamed(file, filter);
  }

  /** Just the end of the text, which has been read before. */
  record Held(Tail tail) implements Content {
    @Override
    public int read(long offset, byte[] into, int at, int count) {
      byte[] rest = tail.from(offset).text().getBytes(StandardCharsets.ISO_8859_1);
      int read = Math.min(count, rest.length);
      System.arraycopy(rest, 0, into, at, read);
      return read;
    }

    @Override
    public void close() {}
  }

  /** Its size is known, and nobody reads beyond it. */
  record Plain(FileChannel channel) implements Content {
    @Override
    public int read(long offset, byte[] into, int at, int count) throws IOException {
      ByteBuffer target = ByteBuffer.wrap(into, at, count);
      while (target.hasRemaining()) {
        if (channel.read(target, offset + target.position() - at) < 0) {
          throw new EOFException("it became shorter while it was read");
        }
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      channel.close();
    }
  }

  /** Text that has to be inflated or decoded from its start, and again for each step back. */
  final class Streamed implements Content {
    private final CsvFile file;
    private final UnaryOperator<InputStream> filter;
    private InputStream text;
    private long position;

    Streamed(CsvFile file, UnaryOperator<InputStream> filter) throws IOException {
      this.filter = filter;
      this.file = file;
      text = filter.apply(file.openText());
    }

    @Override
    public int read(long offset, byte[] into, int at, int count) throws IOException {
      if (offset < position) {
        text.close();
        text = filter.apply(file.openText());
        position = 0;
      }
      text.skipNBytes(offset - position);
      int read = text.readNBytes(into, at, count);
      position = offset + read;
      return read;
    }

    @Override
    public void close() throws IOException {
      text.close();
    }
  }
}
