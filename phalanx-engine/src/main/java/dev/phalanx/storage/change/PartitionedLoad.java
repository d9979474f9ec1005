package dev.phalanx.storage.change;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.memory.RowStore;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.segment.RowBuffer;
import dev.phalanx.storage.segment.Segment;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Turns the rows of all servers into segments, each of one leaf of a partitioned table.
 *
 * <p>Each server sorts its rows by leaf, and itself writes those of a leaf that reach a good
 * segment's worth. What is left at the end is pooled, and whoever is free writes a leaf's rows from
 * all servers together. So a few leaves are written by all servers, and many are not left with a
 * sliver from each. Nothing here blocks but for the pool's monitor.
 */
final class PartitionedLoad {

  /** A leaf's remaining rows are shared among servers only in parts at least this large. */
  private static final int ROWS_PER_PART = 64 << 10;

  private static final long BUFFER_BYTES = 4L << 20;

  /** Inline segments stay on the heap. Past this much of them, all but tiny ones become files. */
  private static final long MAX_INLINE_BYTES = 4L << 20;

  private static final long TINY_BYTES = 8 << 10;

  private final AtomicLong inlineBytes = new AtomicLong();
  private final TableDefinition table;
  private final List<Integer> columnIds;
  private final SegmentFiles files;
  private final BiConsumer<List<SegmentVersion>, MemoryAccount> collector;
  private final TreeMap<Long, Deque<RowStore>> pool = new TreeMap<>();

  private record Part(long label, List<RowStore> stores) {}

  /** The collector retains the segments that it is given. */
  PartitionedLoad(
      TableDefinition table,
      List<Integer> columnIds,
      SegmentFiles files,
      BiConsumer<List<SegmentVersion>, MemoryAccount> collector) {
    this.table = table;
    this.columnIds = columnIds;
    this.files = files;
    this.collector = collector;
  }

  /** The check sees each batch first. */
  RowWriter open(List<Representation> input, WorkArea memory, Consumer<Batch> check) {
    return new Writer(input, memory, check);
  }

  private synchronized void offer(Map<Long, RowStore> stores) {
    stores.forEach(
        (label, store) -> pool.computeIfAbsent(label, _ -> new ArrayDeque<>()).add(store));
  }

  private synchronized Optional<Part> claim() {
    if (pool.isEmpty()) {
      return Optional.empty();
    }
    long label = pool.firstKey();
    Deque<RowStore> left = pool.firstEntry().getValue();
    long remaining = left.stream().mapToLong(RowStore::rows).sum();
    List<RowStore> taken = new ArrayList<>();
    for (long rows = 0;
        !left.isEmpty() && (rows < ROWS_PER_PART || remaining - rows < ROWS_PER_PART); ) {
      rows += left.element().rows();
      taken.add(left.remove());
    }
    if (left.isEmpty()) {
      pool.remove(label);
    }
    return Optional.of(new Part(label, taken));
  }

  private final class Writer implements RowWriter {
    private final List<Representation> input;
    private final WorkArea memory;
    private final Consumer<Batch> check;
    private final RowSorter sorter;

    Writer(List<Representation> input, WorkArea memory, Consumer<Batch> check) {
      this.input = input;
      this.memory = memory;
      this.check = check;
      sorter =
          new RowSorter(
              table,
              input,
              memory,
              (label, store) -> writeSegments(new Part(label, List.of(store))));
    }

    @Override
    public void write(Batch batch) {
      check.accept(batch);
      sorter.add(batch);
    }

    @Override
    public boolean endInput() {
      offer(sorter.take());
      return true;
    }

    @Override
    public void finish() {
      endInput();
      for (Optional<Part> part = claim(); part.isPresent(); part = claim()) {
        writeSegments(part.get());
      }
    }

    /** After a failure the work area frees the stores. */
    @Override
    public void close() {}

    private void writeSegments(Part part) {
      try (RowBuffer buffer = new RowBuffer(files, columnIds, input, memory)) {
        if (inlineBytes.get() > MAX_INLINE_BYTES
            && part.stores().stream().mapToLong(RowStore::valueBytes).sum() > TINY_BYTES) {
          buffer.forbidInline();
        }
        for (RowStore store : part.stores()) {
          for (RowStore.Reader reader = store.read(Batch.MAX_ROWS); reader.next(); ) {
            buffer.append(reader.batch(), BUFFER_BYTES);
          }
          store.free();
        }
        List<SegmentVersion> written = SegmentVersion.inPartition(part.label(), buffer.finish());
        written.stream()
            .map(SegmentVersion::segment)
            .filter(Segment::isInline)
            .forEach(segment -> inlineBytes.addAndGet(segment.byteSize()));
        collector.accept(written, memory);
      }
    }
  }
}
