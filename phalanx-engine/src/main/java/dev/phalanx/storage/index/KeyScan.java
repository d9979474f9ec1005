package dev.phalanx.storage.index;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.data.SqlType;
import dev.phalanx.storage.catalog.StoredColumn;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.chunk.ChunkReader;
import dev.phalanx.storage.chunk.ReadBuffers;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.key.KeyEncoder;
import dev.phalanx.storage.segment.Segment;
import dev.phalanx.storage.segment.SegmentColumn;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.Arrays;
import java.util.List;

/** Reads some columns of one segment's live rows, window by window, as keys. */
public final class KeyScan {
  private final SegmentVersion version;
  private final List<SegmentColumn> columns;
  private final List<Representation> representations;
  private final ChunkReader[] chunks;
  private final Batch window;
  private final ReadBuffers buffers = new ReadBuffers();
  private final KeyEncoder encoder = new KeyEncoder();
  private final Selection live = new Selection();
  private final int[] kept;
  private int group = -1;
  private int groupStart;
  private int groupRows;
  private int windowStart;
  private int windowEnd;
  private int row;

  public KeyScan(TableDefinition table, SegmentVersion version, List<Integer> columnIds) {
    this.version = version;
    List<StoredColumn> stored = columnIds.stream().map(table::column).toList();
    columns = stored.stream().map(column -> column.in(version.segment())).toList();
    representations = stored.stream().map(column -> representationOf(column.type())).toList();
    chunks = new ChunkReader[columns.size()];
    kept = new int[Math.min(Batch.MAX_ROWS, version.segment().rowCount())];
    window = Batch.create(representations, kept.length);
  }

  /** One that holds whatever was ever stored in a column of the type's family. */
  public static Representation representationOf(SqlType type) {
    return type.family() == SqlType.Family.NUMBER
        ? new Representation.Wide(true)
        : Representation.widest(type, true);
  }

  /** Moves to the next row, and returns whether there is one. */
  public boolean next() {
    row++;
    while (row >= window.count()) {
      if (windowEnd == groupRows && !openNextGroup()) {
        return false;
      }
      readWindow();
    }
    return true;
  }

  public int position() {
    return groupStart + windowStart + live.rows()[row];
  }

  public boolean hasNull() {
    return window.hasNull(row, window.width());
  }

  public void writeKey(ByteSink sink) {
    encoder.encode(window, representations, row, sink);
  }

  private boolean openNextGroup() {
    Segment segment = version.segment();
    if (group + 1 == segment.groupCount()) {
      return false;
    }
    group++;
    groupStart = segment.groupStart(group);
    groupRows = segment.groupRows(group);
    windowEnd = 0;
    Arrays.setAll(
        chunks, column -> columns.get(column).open(group, representations.get(column), buffers));
    return true;
  }

  private void readWindow() {
    windowStart = windowEnd;
    int count = Math.min(kept.length, groupRows - windowStart);
    windowEnd += count;
    live.selectAll(count);
    if (version.hasDeletes()) {
      live.narrow(kept, version.listLive(groupStart + windowStart, count, kept));
    }
    window.clear();
    for (int column = 0; column < chunks.length && live.count() > 0; column++) {
      chunks[column].read(windowStart, live, window.column(column));
    }
    window.setCount(live.count());
    row = 0;
  }
}
