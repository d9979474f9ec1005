package dev.phalanx.storage.segment;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Representation;
import dev.phalanx.data.TextColumn;
import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.memory.Reservation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns one thread's stream of batches into segments. It holds at most one row group, in arrays
 * that grow with the rows and are charged to the memory account.
 */
public final class RowBuffer implements AutoCloseable {
  /** For the store's own writing, which is no statement's work area and holds one small buffer. */
  public static final MemoryAccount UNCHARGED =
      new MemoryAccount() {
        @Override
        public boolean tryReserve(long bytes) {
          return true;
        }

        @Override
        public long allowance() {
          return Long.MAX_VALUE;
        }

        @Override
        public void release(long bytes) {}
      };

  private static final int GROUP_ROWS = 32 << 10;

  /** However short memory is: smaller groups would slow every later scan. */
  private static final int MIN_GROUP_ROWS = 4 << 10;

  private final SegmentFiles files;
  private final List<Integer> columnIds;
  private final List<Representation> input;

  /** As the input, but text is always Bytes. */
  private final List<Representation> buffered;

  private final Reservation reservation;
  private final List<SegmentVersion> written = new ArrayList<>();

  /** The current batch, with {@link #buffered} representations. */
  private final Batch incoming;

  private Batch group;
  private long[] scratch = {};
  private @Nullable SegmentWriter segment;
  private boolean mayInline = true;

  public RowBuffer(
      SegmentFiles files,
      List<Integer> columnIds,
      List<Representation> input,
      MemoryAccount memory) {
    this.files = files;
    this.columnIds = columnIds;
    this.input = input;
    reservation = new Reservation(memory);
    buffered =
        input.stream()
            .map(given ->
                given instanceof Representation.Coded
                    ? new Representation.Bytes(given.nullable())
                    : given)
            .toList();
    incoming = Batch.create(buffered, 0);
    group = Batch.create(buffered, 0);
  }

  /** Has even a small segment go to a file, and not into the manifest and the heap. */
  public void forbidInline() {
    mayInline = false;
  }

  /** Ends the row group when it has its rows, about {@code maxBytes}, or all that memory allows. */
  public void append(Batch batch, long maxBytes) {
    for (int column = 0; column < input.size(); column++) {
      if (input.get(column) instanceof Representation.Coded coded) {
        spellOut(
            batch.column(column),
            batch.count(),
            coded.dictionary(),
            (TextColumn) incoming.column(column));
      } else {
        incoming.setColumn(column, batch.column(column));
      }
    }
    int from = 0;
    while (from < batch.count()) {
      int rows = Math.min(batch.count() - from, GROUP_ROWS - group.count());
      makeRoom(group.count() + rows);
      group.append(incoming, from, rows);
      from += rows;
      long bytes = groupBytes(group.count());
      if (group.count() == GROUP_ROWS
          || bytes >= maxBytes
          || (!reservation.covers(bytes + overhead()) && group.count() >= MIN_GROUP_ROWS)) {
        writeGroup();
      }
    }
  }

  /** All the rows, in segments that last until {@link #close} unless they are retained. */
  public List<SegmentVersion> finish() {
    if (group.count() > 0) {
      writeGroup();
    }
    finishSegment();
    freeBuffers();
    return List.copyOf(written);
  }

  @Override
  public void close() {
    freeBuffers();
    written.forEach(SegmentVersion::release);
    written.clear();
    if (segment != null) {
      segment.abandon();
      segment = null;
    }
  }

  private static void spellOut(Column codes, int count, Dictionary dictionary, TextColumn texts) {
    if (texts.capacity() < count) {
      texts.grow(count);
    }
    texts.borrow(dictionary.bytes());
    long[] values = codes.lane(0);
    boolean[] nulls = codes.nulls();
    long[] slices = texts.slices();
    for (int row = 0; row < count; row++) {
      slices[row] = nulls[row] ? 0 : dictionary.slice((int) values[row]);
    }
    System.arraycopy(nulls, 0, texts.nulls(), 0, count);
  }

  private void freeBuffers() {
    reservation.release();
    group = Batch.create(buffered, 0);
    scratch = new long[0];
  }

  private void makeRoom(int rows) {
    if (scratch.length < rows) {
      scratch = new long[Integer.highestOneBit(2 * rows - 1)];
      group.ensureCapacity(scratch.length);
    }
  }

  /** The lanes of that many rows, and the text that is buffered. */
  private long groupBytes(int rows) {
    long total = 0;
    for (int index = 0; index < group.width(); index++) {
      Column column = group.column(index);
      total += (long) rows * (column.laneCount() * Long.BYTES + 1);
      total += column instanceof TextColumn text ? text.usedBytes() : 0;
    }
    return total;
  }

  /** What is held besides the group's values. */
  private long overhead() {
    return (long) scratch.length * Long.BYTES + (segment == null ? 0 : segment.byteSize());
  }

  private void writeGroup() {
    if (segment == null) {
      segment = new SegmentWriter(files, columnIds, buffered);
      if (!mayInline) {
        segment.forbidInline();
      }
    }
    segment.writeGroup(group, scratch);
    group.clear();
    if (segment.isFull()) {
      finishSegment();
    }
  }

  private void finishSegment() {
    if (segment != null) {
      written.add(new SegmentVersion(segment.finish(), new BitSet()));
      segment = null;
    }
  }
}
