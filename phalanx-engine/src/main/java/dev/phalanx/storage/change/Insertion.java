package dev.phalanx.storage.change;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.storage.catalog.StoredColumn;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.index.Indexer;
import dev.phalanx.storage.remote.InsertionOrder;
import dev.phalanx.storage.remote.RemoteTarget;
import dev.phalanx.storage.segment.RowBuffer;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * New rows. Each writer makes segments of its own, which are collected here. Its monitor keeps the
 * collecting, {@link #apply} and {@link #close} apart; writing holds no lock.
 */
public final class Insertion implements TableChange, RemoteTarget {
  private static final long ALL_BUFFERS_BYTES = 128L << 20;
  private static final long MIN_BUFFER_BYTES = 512L << 10;
  private static final long MAX_BUFFER_BYTES = 6L << 20;

  private final TableDefinition table;
  private final List<Integer> columnIds;
  private final SegmentFiles files;
  private final Consumer<List<SegmentVersion>> onApply;
  private final Runnable onClose;
  private final AtomicInteger writers = new AtomicInteger();
  private final List<SegmentVersion> written = new ArrayList<>();
  private final Optional<PartitionedLoad> partitioned;
  private boolean closed;

  /** {@code onApply} retains the segments that it keeps. */
  public Insertion(
      TableDefinition table,
      SegmentFiles files,
      Consumer<List<SegmentVersion>> onApply,
      Runnable onClose) {
    this(table, table.columnIds(), files, onApply, onClose);
  }

  /** The writers take those columns, of which the table's are the first. */
  Insertion(
      TableDefinition table,
      List<Integer> columnIds,
      SegmentFiles files,
      Consumer<List<SegmentVersion>> onApply,
      Runnable onClose) {
    this.table = table;
    this.columnIds = columnIds;
    this.files = files;
    this.onApply = onApply;
    this.onClose = onClose;
    partitioned =
        table.partitioning().map(_ -> new PartitionedLoad(table, columnIds, files, this::collect));
  }

  @Override
  public RowWriter open(List<Representation> input, MemoryAccount memory) {
    if (partitioned.isPresent()) {
      // Rows wait in pages and TEMP, which only a statement has.
      return partitioned.get().open(input, (WorkArea) memory, this::requireValues);
    }
    writers.incrementAndGet();
    return new Writer(new RowBuffer(files, columnIds, input, memory), memory);
  }

  @Override
  public InsertionOrder order() {
    return new InsertionOrder(table, Optional.empty());
  }

  @Override
  public synchronized void add(List<SegmentVersion> segments) {
    if (!closed) {
      segments.forEach(SegmentVersion::retain);
      written.addAll(segments);
    }
  }

  @Override
  public synchronized long apply() {
    if (closed) {
      throw new IllegalStateException("the change is closed");
    }
    try {
      onApply.accept(List.copyOf(written));
      return SegmentVersion.liveRows(written);
    } finally {
      close();
    }
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      written.forEach(SegmentVersion::release);
      onClose.run();
    }
  }

  /** Each writer builds the index parts of its own segments. */
  private void collect(List<SegmentVersion> segments, MemoryAccount memory) {
    try (Indexer indexer = new Indexer(files, memory)) {
      add(indexer.complete(table, segments));
    }
  }

  private void requireValues(Batch batch) {
    for (int index = 0; index < table.columns().size(); index++) {
      StoredColumn column = table.columns().get(index);
      if (!column.nullable() && hasNull(batch.column(index), batch.count())) {
        throw ErrorCode.NULL_NOT_ALLOWED.error(
            "cannot insert NULL into (\""
                + table.name()
                + "\".\""
                + column.name()
                + "\"), which is declared NOT NULL");
      }
    }
  }

  private static boolean hasNull(Column column, int count) {
    if (!column.nullable()) {
      return false;
    }
    boolean[] nulls = column.nulls();
    boolean found = false;
    for (int row = 0; row < count; row++) {
      found |= nulls[row];
    }
    return found;
  }

  private final class Writer implements RowWriter {
    private final RowBuffer rows;
    private final MemoryAccount memory;

    Writer(RowBuffer rows, MemoryAccount memory) {
      this.rows = rows;
      this.memory = memory;
    }

    @Override
    public void write(Batch batch) {
      requireValues(batch);
      rows.append(
          batch, Math.clamp(ALL_BUFFERS_BYTES / writers.get(), MIN_BUFFER_BYTES, MAX_BUFFER_BYTES));
    }

    @Override
    public void finish() {
      collect(rows.finish(), memory);
      close();
    }

    @Override
    public void close() {
      rows.close();
    }
  }
}
