package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.data.Span;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.value.RowAddress;
import dev.phalanx.storage.chunk.ChunkReader;
import dev.phalanx.storage.chunk.ReadBuffers;
import dev.phalanx.storage.encoding.ValueSet;
import dev.phalanx.storage.segment.BirthIds;
import dev.phalanx.storage.segment.RowIds;
import dev.phalanx.storage.source.Granule;
import dev.phalanx.storage.source.GranuleReader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Scans one version of a table. A column's chunk is opened when a window first needs it. */
final class TableReader implements GranuleReader {
  private final Table table;
  private final IntFunction<Representation> representations;
  private final ReadBuffers buffers = new ReadBuffers();
  private final @Nullable ChunkReader[] chunks;
  private final int[] kept = new int[Batch.MAX_ROWS];
  private @Nullable SegmentRange range;
  private @Nullable BirthIds births;
  private int windowStart;
  private int windowEnd;

  /** The position of the row group in its segment. */
  private int groupStart;

  TableReader(Table table) {
    this(table, column -> table.statistics(column).representation());
  }

  /** Each column's representation must hold all its values. */
  TableReader(Table table, IntFunction<Representation> representations) {
    this.table = table;
    this.representations = representations;
    chunks = new ChunkReader[table.columns().size()];
  }

  @Override
  public void start(Granule granule) {
    SegmentRange next = (SegmentRange) granule;
    if (range == null
        || range.version().id() != next.version().id()
        || range.group() != next.group()) {
      Arrays.fill(chunks, null);
    }
    range = next;
    groupStart = next.version().segment().groupStart(next.group());
    windowEnd = next.from();
  }

  @Override
  public boolean next(int maxRows, Selection live) {
    SegmentRange current = Objects.requireNonNull(range);
    windowStart = windowEnd;
    int count = Math.min(Math.min(maxRows, Batch.MAX_ROWS), current.to() - windowStart);
    if (count == 0) {
      return false;
    }
    windowEnd += count;
    live.selectAll(count);
    if (current.version().hasDeletes()) {
      live.narrow(kept, current.version().listLive(groupStart + windowStart, count, kept));
    }
    return true;
  }

  @Override
  public void read(int column, Selection rows, Column into) {
    into.clear();
    if (rows.count() == 0) {
      return;
    }
    switch (column) {
      case Table.ROW_ID -> readRowIds(rows, into.lane(0));
      case Table.BIRTH_ID -> readBirthIds(rows, into.lane(0));
      case Table.ROW_ADDRESS -> {
        // The ids borrow the place of the slices that replace them, one by one.
        long[] ids = ((TextColumn) into).slices();
        readBirthIds(rows, ids);
        RowAddress.write(ids, rows.count(), (TextColumn) into);
      }
      default -> chunk(column).read(windowStart, rows, into);
    }
  }

  @Override
  public boolean keepWithin(int column, Span wanted, Selection rows) {
    return Table.isStored(column) && chunk(column).keepWithin(windowStart, wanted, rows);
  }

  @Override
  public boolean screen(int column, List<byte[]> needles, Selection rows) {
    return Table.isStored(column) && chunk(column).screen(windowStart, needles, rows);
  }

  @Override
  public boolean isSearchable(int column) {
    return Table.isStored(column) && chunk(column).isSearchable();
  }

  @Override
  public boolean keepAmong(int column, ValueSet values, Selection rows) {
    return chunk(column).keepAmong(windowStart, values, rows);
  }

  private ChunkReader chunk(int column) {
    ChunkReader chunk = chunks[column];
    if (chunk == null) {
      chunk = openChunk(column);
      chunks[column] = chunk;
    }
    return chunk;
  }

  private ChunkReader openChunk(int column) {
    SegmentRange current = Objects.requireNonNull(range);
    return table
        .columnIn(current.version().segment(), column)
        .open(current.group(), representations.apply(column), buffers);
  }

  private void readBirthIds(Selection rows, long[] ids) {
    readRowIds(rows, ids);
    if (births == null) {
      births = table.birthIds();
    }
    births.translate(ids, rows.count());
  }

  private void readRowIds(Selection rows, long[] ids) {
    long first = RowIds.of(Objects.requireNonNull(range).version().id(), groupStart + windowStart);
    int[] offsets = rows.rows();
    for (int i = 0; i < rows.count(); i++) {
      ids[i] = first + offsets[i];
    }
  }
}
