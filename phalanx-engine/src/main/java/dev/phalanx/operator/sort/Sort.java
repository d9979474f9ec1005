package dev.phalanx.operator.sort;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.Reservation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.plan.PlanNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Sorts one worker's rows. They gather in a buffer on the heap; each time it is full it is sorted
 * and written to pages as a run, and at the end the runs are merged.
 *
 * <p>If only the first few rows are wanted, a full buffer is cut down to those instead. Its last
 * row then bars the way to all later rows that do not sort before it.
 */
public final class Sort {
  private static final int BATCHES_PER_RUN = 128;
  private static final long MAX_RUN_BYTES = 16 << 20;

  private final Runner runner;
  private final List<Representation> layout;
  private final long limit;
  private final RowOrder order;
  private final int bufferRows;
  private final Reservation reservation;
  private final List<RowStore> runs = new ArrayList<>();
  private final Batch chunk;
  private final Batch bar;
  private final long[] barPrefix = new long[1];
  private final long[] prefixes;
  private final int[] chosen;
  private Batch buffer;
  private long bufferBytes;

  private Sort(Runner runner, PlanNode.Sort node) {
    int batchSize = runner.batchSize();
    this.runner = runner;
    layout = Runner.layout(node);
    limit = node.limit();
    order = new RowOrder(node.keys(), layout);
    int runRows = BATCHES_PER_RUN * batchSize;
    bufferRows = limit < runRows / 2 ? Math.max(2 * (int) limit, batchSize) : runRows;
    reservation = new Reservation(runner.memory());
    buffer = Batch.create(layout, 0);
    chunk = Batch.create(layout, 0);
    bar = Batch.create(layout, 1);
    prefixes = new long[batchSize];
    chosen = new int[batchSize];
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
    reservation.atLeast(bufferBytes);
    if (buffer.count() >= bufferRows && buffer.count() / 2 >= limit && limit > 0) {
      keepFirstRows();
    } else if (buffer.count() >= bufferRows || bufferBytes > MAX_RUN_BYTES) {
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
  }

  private void writeRun() {
    RowStore run = new RowStore(layout, runner.memory());
    runs.add(run);
    emitBuffer(batch -> {
      run.append(batch);
      return true;
    });
    buffer.clear();
    bufferBytes = 0;
  }

  private void finish(Sink sink) {
    if (runs.isEmpty()) {
      emitBuffer(sink);
    } else {
      writeRun();
      new RunMerger(runs, order, layout, runner).merge(limit, sink);
      runs.forEach(RowStore::free);
    }
    reservation.release();
  }

  private void emitBuffer(Sink sink) {
    int[] sorted = BatchSorter.sort(order, buffer);
    int end = (int) Math.min(sorted.length, limit);
    boolean wanted = true;
    for (int from = 0; from < end && wanted; from += chosen.length) {
      int count = Math.min(chosen.length, end - from);
      System.arraycopy(sorted, from, chosen, 0, count);
      chunk.clear();
      chunk.gather(buffer, chosen, count);
      wanted = runner.emit(chunk, sink);
    }
  }
}
