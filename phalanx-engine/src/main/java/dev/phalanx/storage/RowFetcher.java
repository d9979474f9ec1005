package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.storage.segment.RowIds;
import dev.phalanx.storage.segment.SegmentVersion;
import dev.phalanx.storage.source.GranuleReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads chosen rows of a table, for one thread. Each window starts at a chosen row and ends at one,
 * so a row that lies by itself costs a single value per column.
 */
public final class RowFetcher {
  private final Table table;
  private final TableReader reader;
  private final int[] offsets = new int[Batch.MAX_ROWS];
  private long[] ids = {};
  private int count;
  private int next;
  private @Nullable SegmentVersion version;
  private int group;

  public RowFetcher(Table table) {
    this.table = table;
    reader = new TableReader(table);
  }

  /** Chooses live rows, by ids that ascend strictly and stay as they are until all are read. */
  public void start(long[] rowIds, int rows) {
    ids = rowIds;
    count = rows;
    next = 0;
  }

  /** Moves to the next window and selects its chosen rows, or returns false after the last. */
  public boolean next(int maxRows, Selection chosen) {
    if (next == count) {
      return false;
    }
    long first = ids[next];
    SegmentVersion holder = locate(first);
    int from = RowIds.position(first) - holder.segment().groupStart(group);
    int room = Math.min(maxRows, holder.segment().groupRows(group) - from);
    int rows = 0;
    while (next < count && ids[next] - first < room) {
      offsets[rows++] = (int) (ids[next++] - first);
    }
    int span = offsets[rows - 1] + 1;
    reader.start(new SegmentRange(holder, group, from, from + span));
    reader.next(span, chosen);
    chosen.selectAll(span);
    chosen.narrow(offsets, rows);
    return true;
  }

  /** See {@link GranuleReader#read}. */
  public void read(int column, Selection rows, Column into) {
    reader.read(column, rows, into);
  }

  /** Finds the row's segment and row group. */
  private SegmentVersion locate(long id) {
    SegmentVersion holder = version;
    int position = RowIds.position(id);
    if (holder == null
        || holder.id() != RowIds.segment(id)
        || position < holder.segment().groupStart(group)) {
      holder = Objects.requireNonNull(table.segment(RowIds.segment(id)));
      version = holder;
      group = 0;
    }
    while (position >= holder.segment().groupStart(group + 1)) {
      group++;
    }
    return holder;
  }
}
