package dev.phalanx.storage.segment;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.storage.chunk.ChunkReader;
import dev.phalanx.storage.chunk.ReadBuffers;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@linkplain RowIds id} under which a row was first stored, for one thread. That is its
 * ROWID, and stays the same when an update or a merge copies the row to another segment.
 *
 * <p>A segment of copies has one more column, with their birth ids. Where that is absent or NULL
 * the row was born in its place, so loads pay nothing.
 */
public final class BirthIds {
  /** Tables number their own columns from one. */
  static final int COLUMN_ID = 0;

  public static final Representation REPRESENTATION =
      new Representation.Fixed(0, 0, Representation.Fixed.LIMIT, 1, true);

  private final LongFunction<Segment> segments;
  private final ReadBuffers buffers = new ReadBuffers();
  private final Selection chosen = new Selection();
  private final int[] offsets = new int[Batch.MAX_ROWS];
  private final Column stored = Column.create(REPRESENTATION, Batch.MAX_ROWS);
  private @Nullable ChunkReader chunk;

  /** The ids of the first row of the chunk, and of the row after its last. */
  private long chunkStart;

  private long chunkEnd;

  public BirthIds(LongFunction<Segment> segments) {
    this.segments = segments;
  }

  /** The columns of a segment of copies. */
  public static List<Integer> after(List<Integer> columnIds) {
    return Stream.concat(columnIds.stream(), Stream.of(COLUMN_ID)).toList();
  }

  /** Replaces row ids by birth ids. They may be in any order, but ascending ones are quickest. */
  public void translate(long[] ids, int count) {
    int from = 0;
    while (from < count) {
      from = enterChunkOf(ids[from]) ? readRun(ids, from, count) : skipSegment(ids, from, count);
    }
  }

  /** Returns false if the row's segment has no copies. */
  private boolean enterChunkOf(long id) {
    if (id >= chunkStart && id < chunkEnd) {
      return true;
    }
    Segment segment = segments.apply(RowIds.segment(id));
    if (segment.birthIds().isEmpty()) {
      return false;
    }
    int group = segment.groupAt(RowIds.position(id));
    chunk = segment.birthIds().get().open(group, REPRESENTATION, buffers);
    chunkStart = RowIds.of(segment.id(), segment.groupStart(group));
    chunkEnd = chunkStart + segment.groupRows(group);
    return true;
  }

  /** Translates ids for as long as they ascend within one window, and returns where that ends. */
  private int readRun(long[] ids, int from, int count) {
    long first = ids[from];
    long end = Math.min(chunkEnd, first + Batch.MAX_ROWS);
    int rows = 0;
    for (long last = first - 1;
        from + rows < count && ids[from + rows] > last && ids[from + rows] < end;
        rows++) {
      last = ids[from + rows];
      offsets[rows] = (int) (last - first);
    }
    chosen.selectAll(offsets[rows - 1] + 1);
    chosen.narrow(offsets, rows);
    stored.clear();
    Objects.requireNonNull(chunk).read((int) (first - chunkStart), chosen, stored);

    long[] births = stored.lane(0);
    boolean[] isBornHere = stored.nulls();
    for (int row = 0; row < rows; row++) {
      ids[from + row] = isBornHere[row] ? ids[from + row] : births[row];
    }
    return from + rows;
  }

  private static int skipSegment(long[] ids, int from, int count) {
    long segment = RowIds.segment(ids[from]);
    int end = from + 1;
    while (end < count && RowIds.segment(ids[end]) == segment) {
      end++;
    }
    return end;
  }
}
