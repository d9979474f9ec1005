package dev.phalanx.operator.access;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.operator.LineClock;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.index.Index;
import dev.phalanx.storage.index.IndexReader;
import dev.phalanx.storage.index.KeyRange;
import dev.phalanx.storage.source.Granule;
import dev.phalanx.storage.source.GranuleReader;
import dev.phalanx.storage.source.TableSource;
import java.util.List;

/** Reads an index as if it were its table, of which it has the key columns and the row ids. */
final class IndexEntries implements GranuleReader {
  private final TableSource table;
  private final Index index;
  private final List<Integer> keyColumns;
  private final List<KeyRange> ranges;
  private IndexReader reader;
  private int nextRange;

  /**
   * The ranges are searched in an {@link IndexShare}. One of the index's own granules is read
   * whole.
   */
  IndexEntries(TableSource table, Index index, List<KeyRange> ranges) {
    this.table = table;
    this.index = index;
    this.ranges = ranges;
    keyColumns = index.columns();
    reader = index.open();
  }

  @Override
  public void start(Granule granule) {
    nextRange = 0;
    if (granule instanceof IndexShare(int number, int shares)) {
      reader = index.open(number, shares);
    } else {
      reader.start(granule);
    }
  }

  /** A reader of other partitions of the same index, or this one if they are the same. */
  IndexEntries over(Index partitions) {
    return partitions.equals(index) ? this : new IndexEntries(table, partitions, ranges);
  }

  /** Begins to search for a batch of keys, and gives the reader that knows whose rows it finds. */
  IndexReader lookUp(Batch keys, List<Representation> representations) {
    reader.start(keys, representations);
    return reader;
  }

  @Override
  public boolean next(int maxRows, Selection live) {
    live.selectAll(advance(maxRows));
    return live.count() > 0;
  }

  @Override
  public void read(int column, Selection rows, Column into) {
    if (column != Table.ROW_ID) {
      reader.read(
          keyColumns.indexOf(column), rows, table.statistics(column).representation(), into);
      return;
    }
    long[] ids = reader.rowIds();
    long[] values = into.lane(0);
    int[] selected = rows.rows();
    for (int i = 0; i < rows.count(); i++) {
      values[i] = ids[selected[i]];
    }
  }

  /** The entries as ids, which are counted on the index's line of the plan. */
  RowIdSource asIds(LineClock.Line line) {
    return new RowIdSource() {
      @Override
      public void start(Granule granule) {
        line.countStarts(ranges.size());
        IndexEntries.this.start(granule);
      }

      @Override
      public int fill(long[] ids) {
        int count = 0;
        while (count < ids.length) {
          int found = advance(Math.min(Batch.MAX_ROWS, ids.length - count));
          if (found == 0) {
            break;
          }
          System.arraycopy(reader.rowIds(), 0, ids, count, found);
          count += found;
        }
        line.countRows(count);
        return count;
      }
    };
  }

  private int advance(int maxRows) {
    int count = reader.next(maxRows);
    while (count == 0 && nextRange < ranges.size()) {
      reader.start(ranges.get(nextRange++));
      count = reader.next(maxRows);
    }
    return count;
  }
}
