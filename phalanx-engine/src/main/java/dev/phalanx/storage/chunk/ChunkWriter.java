package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Representation;
import dev.phalanx.data.TextColumn;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.DistinctSketch;
import dev.phalanx.storage.encoding.PackedRun;
import java.util.List;

/**
 * Encodes the chunks of one column of one segment, and gathers what the segment keeps about them
 * all. It may overwrite the columns that it is given.
 */
public final class ChunkWriter {
  private final Representation input;
  private final DistinctSketch sketch = new DistinctSketch();
  private final NumberEncoder numbers = new NumberEncoder(sketch);
  private final TextEncoder texts = new TextEncoder(sketch);
  private long textBytes;

  /** The input is anything but Coded. */
  public ChunkWriter(Representation input) {
    this.input = input;
  }

  /** The scratch array has room for the rows. */
  public Chunk write(Column column, int rows, long[] scratch, ByteSink sink) {
    int nulls = column.nullable() ? countNulls(column.nulls(), rows) : 0;
    if (nulls == rows) {
      return Chunk.unzoned(Chunk.Encoding.NULLS, rows, nulls);
    }
    if (nulls > 0) {
      boolean[] flags = column.nulls();
      for (int row = 0; row < rows; row++) {
        scratch[row] = flags[row] ? 1 : 0;
      }
      PackedRun.write(scratch, rows, sink);
    }
    if (column instanceof TextColumn text) {
      textBytes += text.textBytes(0, rows);
      return texts.write(text, rows, nulls, scratch, sink);
    }
    if (nulls > 0) {
      for (int lane = 0; lane < column.laneCount(); lane++) {
        fillNulls(column.lane(lane), column.nulls(), rows);
      }
    }
    if (column instanceof DecimalColumn decimals) {
      return numbers.writeWide(decimals, rows, nulls, scratch, sink);
    }
    return input instanceof Representation.Fixed fixed
        ? numbers.writeFixed(column.lane(0), fixed.scale(), rows, nulls, sink)
        : numbers.writeFloating(column.lane(0), rows, nulls, sink);
  }

  public DistinctSketch sketch() {
    return sketch;
  }

  /** The texts that the {@code CODED} chunks refer to, by code. */
  public List<byte[]> dictionary() {
    return texts.dictionary();
  }

  /** The summed lengths of all texts. */
  public long textBytes() {
    return textBytes;
  }

  /** The memory that is held between chunks. */
  public long byteSize() {
    return sketch.byteSize() + texts.byteSize();
  }

  /** Gives the NULL rows some other row's value, so that they widen no frame. */
  static void fillNulls(long[] values, boolean[] nulls, int rows) {
    int present = 0;
    while (nulls[present]) {
      present++;
    }
    long filler = values[present];
    for (int row = 0; row < rows; row++) {
      values[row] = nulls[row] ? filler : values[row];
    }
  }

  private static int countNulls(boolean[] nulls, int rows) {
    int count = 0;
    for (int row = 0; row < rows; row++) {
      count += nulls[row] ? 1 : 0;
    }
    return count;
  }
}
