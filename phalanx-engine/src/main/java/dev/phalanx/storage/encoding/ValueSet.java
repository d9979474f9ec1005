package dev.phalanx.storage.encoding;

import dev.phalanx.data.Span;

/** Values that a scan is looking for, which can be listed in order. */
public interface ValueSet {
  /** What {@link #list} answers when it would take too long. */
  int TOO_MANY = -1;

  /** Writes the values within a span in ascending order and returns their number, up to a most. */
  int list(Span span, long[] into, int most);
}
