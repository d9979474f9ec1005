package dev.phalanx.files.csv.scan;

import dev.phalanx.runtime.Cancellation;
import java.io.Serializable;

/**
 * The last bytes of a file's text.
 *
 * @param offset of the first of them
 * @param text each byte as one character
 */
public record Tail(long offset, String text) {
  /** The most that a tail holds. */
  public static final int BYTES = 1 << 14;

  /** Says where the rows end. It is part of a layout, and so has to be a value. */
  public interface Judge extends Serializable {
    /** The offset at which a footer starts, or else the file's end. The layout has no judge. */
    long endOfRows(Layout layout, Tail tail, Cancellation cancellation);
  }

  /** What lies at or after that offset. */
  public Tail from(long start) {
    int skipped = Math.clamp(start - offset, 0, text.length());
    return new Tail(offset + skipped, text.substring(skipped));
  }
}
