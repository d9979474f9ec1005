package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.data.Span;
import dev.phalanx.storage.encoding.PackedRun;
import dev.phalanx.storage.encoding.ValueSet;

/** Reads a packed run that holds values just as the table's representation wants them. */
final class PackedValues implements ChunkReader {
  private final PackedRun run;
  private final int chunkRows;
  private final Span zone;
  private final ChunkOrder order;
  private final ReadBuffers buffers;

  /** The factor takes the chunk's values to the table's scale. */
  PackedValues(Chunk chunk, PackedRun stored, long factor, ReadBuffers buffers) {
    this.buffers = buffers;
    run = stored.times(factor);
    chunkRows = chunk.rows();
    zone = new Span(chunk.zone().min() * factor, chunk.zone().max() * factor);
    order = chunk.order();
  }

  @Override
  public void read(int first, Selection rows, Column into) {
    buffers.unpacker().read(run, first, rows, into.lane(0));
  }

  @Override
  public boolean keepWithin(int first, Span wanted, Selection rows) {
    if (wanted.intersection(zone).isEmpty()) {
      rows.selectAll(0);
      return true;
    }
    return wanted.covers(zone)
        || buffers.unpacker().keepWithin(run, first, wanted.intersection(zone), rows);
  }

  @Override
  public boolean isSearchable() {
    return run.step() == 1 && run.width() > 0 && order.ascends(run, chunkRows, buffers);
  }

  @Override
  public boolean keepAmong(int first, ValueSet values, Selection rows) {
    return buffers.unpacker().keepAmong(run, first, values, rows);
  }
}
