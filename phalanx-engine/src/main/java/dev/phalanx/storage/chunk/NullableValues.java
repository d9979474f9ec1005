package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.data.Span;
import dev.phalanx.storage.encoding.PackedRun;
import java.util.Arrays;
import java.util.List;

/** Reads a chunk in which some rows are NULL. Their stored values are arbitrary. */
final class NullableValues implements ChunkReader {
  private final ChunkReader values;
  private final PackedRun nullFlags;
  private final ReadBuffers buffers;

  NullableValues(ChunkReader values, PackedRun nullFlags, ReadBuffers buffers) {
    this.values = values;
    this.nullFlags = nullFlags;
    this.buffers = buffers;
  }

  /** The NULL rows are listed, so that the others cost next to nothing. */
  @Override
  public void read(int first, Selection rows, Column into) {
    values.read(first, rows, into);
    Selection nulls = buffers.selection();
    nulls.selectAll(rows.count());
    buffers.unpacker().keepWhereBitIs(true, nullFlags, first, rows, nulls);
    Arrays.fill(into.nulls(), 0, rows.count(), false);
    into.setNulls(nulls.rows(), nulls.count());
  }

  @Override
  public boolean keepWithin(int first, Span wanted, Selection rows) {
    if (!wanted.covers(Span.ALL) && !values.keepWithin(first, wanted, rows)) {
      return false;
    }
    if (rows.count() > 0) {
      buffers.unpacker().keepWhereBitIs(false, nullFlags, first, rows, rows);
    }
    return true;
  }

  @Override
  public boolean screen(int first, List<byte[]> needles, Selection rows) {
    return values.screen(first, needles, rows);
  }
}
