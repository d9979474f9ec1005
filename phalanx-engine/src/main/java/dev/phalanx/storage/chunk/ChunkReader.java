package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;

/** Decodes one chunk into the representation that its column has in the table. */
public interface ChunkReader {
  /**
   * Fills a cleared column with the selected rows, at least one, of the window at {@code first}.
   */
  void read(int first, Selection rows, Column into);
}
