package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.data.Span;
import dev.phalanx.storage.encoding.PackedRun;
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

  @Override
  public void read(int first, Selection rows, Column into) {
    values.read(first, rows, into);
    long[] flags = readFlags(first, rows);
    copyFlags(flags, rows.count(), into.nulls());
    for (int index = 0; index < into.laneCount(); index++) {
      zeroNulls(flags, rows.count(), into.lane(index));
    }
  }

  @Override
  public boolean keepWithin(int first, Span wanted, Selection rows) {
    if (!wanted.covers(Span.ALL) && !values.keepWithin(first, wanted, rows)) {
      return false;
    }
    if (rows.count() > 0
        && !buffers.unpacker().keepWithin(nullFlags, first, new Span(0, 0), rows)) {
      flagPresent(readFlags(first, rows), rows.count(), rows.flags());
      rows.keepFlagged();
    }
    return true;
  }

  @Override
  public boolean screen(int first, List<byte[]> needles, Selection rows) {
    return values.screen(first, needles, rows);
  }

  private long[] readFlags(int first, Selection rows) {
    long[] flags = buffers.longs(rows.count());
    buffers.unpacker().read(nullFlags, first, rows, flags);
    return flags;
  }

  private static void copyFlags(long[] flags, int count, boolean[] nulls) {
    for (int i = 0; i < count; i++) {
      nulls[i] = flags[i] != 0;
    }
  }

  private static void zeroNulls(long[] flags, int count, long[] lane) {
    for (int i = 0; i < count; i++) {
      lane[i] &= flags[i] - 1;
    }
  }

  private static void flagPresent(long[] flags, int count, byte[] present) {
    for (int i = 0; i < count; i++) {
      present[i] = (byte) ~flags[i];
    }
  }
}
