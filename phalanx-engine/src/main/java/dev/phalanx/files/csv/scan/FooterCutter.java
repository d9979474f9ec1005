package dev.phalanx.files.csv.scan;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.ToLongFunction;

/**
 * A text without its footer. It stays a {@link Tail} behind its source, so that a file which can
 * only be read from its start need not be read twice.
 */
final class FooterCutter extends InputStream {
  private final InputStream source;
  private final ToLongFunction<Tail> endOfRows;
  private final byte[] bytes = new byte[8 * Tail.BYTES];

  /** The offset in the text of the first of the bytes. */
  private long base;

  private int position;

  /** The bytes before this index are known to be no footer. */
  private int released;

  private int filled;
  private boolean isExhausted;

  FooterCutter(InputStream source, ToLongFunction<Tail> endOfRows) {
    this.source = source;
    this.endOfRows = endOfRows;
  }

  @Override
  public int read() throws IOException {
    return refill() ? Byte.toUnsignedInt(bytes[position++]) : -1;
  }

  @Override
  public int read(byte[] into, int at, int wanted) throws IOException {
    if (!refill()) {
      return -1;
    }
    int count = Math.min(wanted, released - position);
    System.arraycopy(bytes, position, into, at, count);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private boolean refill() throws IOException {
    if (position == released && !isExhausted) {
      filled -= released;
      System.arraycopy(bytes, released, bytes, 0, filled);
      base += released;
      position = 0;
      filled += source.readNBytes(bytes, filled, bytes.length - filled);
      released = Math.max(0, filled - Tail.BYTES);
      if (filled < bytes.length) {
        String last = new String(bytes, released, filled - released, StandardCharsets.ISO_8859_1);
        long end = endOfRows.applyAsLong(new Tail(base + released, last));
        released = (int) Math.min(filled, end - base);
        isExhausted = true;
      }
    }
    return position < released;
  }
}
