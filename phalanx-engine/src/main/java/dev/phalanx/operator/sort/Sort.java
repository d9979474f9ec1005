package dev.phalanx.operator.sort;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Span;
import dev.phalanx.memory.Reservation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.memory.SpillFile;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.key.Ordinals;
import dev.phalanx.operator.scan.RunningBound;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Sorts one worker's rows. They gather in a buffer on the heap; each time it is full it is sorted
 * and written to pages as a run, and at the end the runs are merged.
 *
 * <p>If only the first few rows are wanted, a full buffer is cut down to those instead. Its last
 * row then bars the way to all later rows that do not sort before it, already in the scan if it
 * can.
 */
public final class Sort {
  private static final int BATCHES_PER_RUN = 128;
  private static final long MAX_RUN_BYTES = 16 << 20;
  private static final int SORTING_BYTES_PER_ROW = 24;
  private static final int MIN_FAN_IN = 4;
  private static final int MAX_FAN_IN = 256;

  /** What reading one run takes: a batch, and a buffer if it is in TEMP. */
  private static final int BYTES_PER_OPEN_RUN = 96 << 10;

  private final Runner runner;
  private final List<Representation> layout;
  private final long limit;
  private final RowOrder order;
  private final int bufferRows;
  private final Reservation reservation;
  private final List<RowStore> runs = new ArrayList<>();
  private final SpillFile runFile;
  private final Batch chunk;
  private final Batch bar;
  private final long[] barPrefix = new long[1];
  private final long[] prefixes;
  private final int[] chosen;
  private final SortKey firstKey;
  private final Optional<RunningBound> bound;
  private Batch buffer;
  private long bufferBytes;

  private Sort(Runner runner, PlanNode.Sort node) {
    int batchSize = runner.batchSize();
    this.runner = runner;
    layout = Runner.layout(node);
    limit = node.limit();
    order = new RowOrder(node.keys(), layout);
    int runRows = BATCHES_PER_RUN * batchSize;
    bufferRows = limit < runRows / 2 ? Math.max(2 * (int) limit, batchSize / 16) : runRows;
    reservation = new Reservation(runner.memory());
    runFile = new SpillFile(runner.memory());
    buffer = Batch.create(layout, 0);
    chunk = Batch.create(layout, 0);
    bar = Batch.create(layout, 1);
    prefixes = new long[batchSize];
    chosen = new int[batchSize];
    firstKey = node.keys().getFirst();
    Representation first = layout.get(firstKey.column());
    boolean canBound =
        limit < Long.MAX_VALUE
            && Ordinals.gridOf(first).isPresent()
            && !(first.nullable() && firstKey.nullsFirst());
    bound = canBound ? RunningBound.on(node.input(), firstKey.column(), runner) : Optional.empty();
  }

  public static void run(Runner runner, PlanNode.Sort node, Sink sink) {
    Sort sort = new Sort(runner, node);
    runner.consume(node.input(), sort::add);
    sort.finish(sink);
  }

  private void add(Batch batch) {
    int before = buffer.count();
    if (bar.count() == 0) {
      buffer.append(batch, 0, batch.count());
    } else {
      buffer.gather(batch, chosen, chooseBeforeBar(batch));
    }
    bufferBytes += buffer.byteSize(before, buffer.count() - before);

    if (buffer.count() >= bufferRows && buffer.count() / 2 >= limit && limit > 0) {
      keepFirstRows();
    } else if (buffer.count() >= bufferRows
        || bufferBytes > MAX_RUN_BYTES
        || !reservation.covers(bufferBytes + (long) SORTING_BYTES_PER_ROW * buffer.count())) {
      writeRun();
    }
  }

  private int chooseBeforeBar(Batch batch) {
    order.prefixes(batch, prefixes);
    int count = 0;
    for (int row = 0; row < batch.count(); row++) {
      if (prefixes[row] <= barPrefix[0]
          && order.compare(prefixes[row], batch, row, barPrefix[0], bar, 0) < 0) {
        chosen[count++] = row;
      }
    }
    return count;
  }

  private void keepFirstRows() {
    Batch first = Batch.create(layout, buffer.count());
    first.gather(buffer, BatchSorter.sort(order, buffer), (int) limit);
    buffer = first;
    bufferBytes = first.byteSize(0, first.count());
    bar.clear();
    bar.append(first, first.count() - 1, 1);
    order.prefixes(bar, barPrefix);
    Column key = bar.column(firstKey.column());
    if (bound.isPresent() && !key.nulls()[0]) {
      long last = key.lane(0)[0];
      bound
          .get()
          .narrow(
              firstKey.descending()
                  ? new Span(last, Span.ALL.max())
                  : new Span(Span.ALL.min(), last));
    }
  }

  private void writeRun() {
    RowStore run = new RowStore(layout, runFile);
    runs.add(run);
    emitBuffer(appendingTo(run));
    buffer.clear();
    bufferBytes = 0;
  }

  private void finish(Sink sink) {
    if (runs.isEmpty()) {
      emitBuffer(sink);
    } else {
      writeRun();
      buffer = Batch.create(layout, 0);
      merge(fewEnough(runs), sink);
    }
    reservation.release();
  }

  /** Merges runs into longer ones until memory allows reading all of them at once. */
  private List<RowStore> fewEnough(List<RowStore> shorter) {
    int fanIn =
        Math.clamp(runner.memory().allowance() / BYTES_PER_OPEN_RUN, MIN_FAN_IN, MAX_FAN_IN);
    if (shorter.size() <= fanIn) {
      return shorter;
    }
    SpillFile file = new SpillFile(runner.memory());
    List<RowStore> longer = new ArrayList<>();
    for (int from = 0; from < shorter.size(); from += fanIn) {
      longer.add(new RowStore(layout, file));
      merge(
          shorter.subList(from, Math.min(shorter.size(), from + fanIn)),
          appendingTo(longer.getLast()));
    }
    return fewEnough(longer);
  }

  private void merge(List<RowStore> sorted, Sink sink) {
    new RunMerger(sorted, order, layout, runner).merge(limit, sink);
    sorted.forEach(RowStore::free);
  }

  private static Sink appendingTo(RowStore run) {
    return batch -> {
      run.append(batch);
      return true;
    };
  }

  private void emitBuffer(Sink sink) {
    int rows = Batch.rowsPerBatch(buffer.count(), bufferBytes, chosen.length);
    int[] sorted = BatchSorter.sort(order, buffer);
    int end = (int) Math.min(sorted.length, limit);
    boolean wanted = true;
    for (int from = 0; from < end && wanted; from += rows) {
      int count = Math.min(rows, end - from);
      System.arraycopy(sorted, from, chosen, 0, count);
      chunk.clear();
      chunk.gather(buffer, chosen, count);
      wanted = runner.emit(chunk, sink);
    }
  }
}
