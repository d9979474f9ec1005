package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.data.Span;
import dev.phalanx.storage.encoding.PackedRun;
import dev.phalanx.storage.encoding.Unpacker;

/** Reads a packed run that holds values just as the table's representation wants them. */
final class PackedValues implements ChunkReader {
  private final PackedRun run;
  private final Span zone;
  private final Unpacker unpacker;

  /** The zone holds all of the run's values. */
  PackedValues(PackedRun run, Span zone, Unpacker unpacker) {
    this.run = run;
    this.zone = zone;
    this.unpacker = unpacker;
  }

  @Override
  public void read(int first, Selection rows, Column into) {
    unpacker.read(run, first, rows, into.lane(0));
  }

  @Override
  public boolean keepWithin(int first, Span wanted, Selection rows) {
    if (wanted.intersection(zone).isEmpty()) {
      rows.selectAll(0);
      return true;
    }
    return wanted.covers(zone) || unpacker.keepWithin(run, first, wanted.intersection(zone), rows);
  }
}
