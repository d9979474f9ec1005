package dev.phalanx.operator.sort;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import java.util.List;

/**
 * Merges sorted runs through a binary heap. It first notes where each output row comes from, and
 * copies the noted rows a column at a time: when the output is full, or before a run reads on.
 */
final class RunMerger {
  private final Runner runner;
  private final RowOrder order;
  private final Run[] heap;
  private final Batch output;
  private final Batch[] sources;
  private final int[] sourceRows;
  private int openRuns;
  private int noted;

  /** A run and its current row. */
  private final class Run {
    private final RowStore.Reader reader;
    private final long[] prefixes = new long[runner.batchSize()];
    private int row;

    Run(RowStore store) {
      reader = store.read(runner.batchSize());
    }

    boolean readOn() {
      row = 0;
      boolean more = reader.next();
      order.prefixes(reader.batch(), prefixes);
      return more;
    }

    boolean precedes(Run other) {
      return order.compare(
              prefixes[row],
              reader.batch(),
              row,
              other.prefixes[other.row],
              other.reader.batch(),
              other.row)
          < 0;
    }
  }

  RunMerger(List<RowStore> runs, RowOrder order, List<Representation> layout, Runner runner) {
    this.runner = runner;
    this.order = order;
    heap = runs.stream().map(Run::new).filter(Run::readOn).toArray(Run[]::new);
    openRuns = heap.length;
    int rows =
        Batch.rowsPerBatch(
            runs.stream().mapToLong(RowStore::rows).sum(),
            runs.stream().mapToLong(RowStore::valueBytes).sum(),
            runner.batchSize());
    output = Batch.create(layout, rows);
    sources = new Batch[rows];
    sourceRows = new int[rows];
  }

  void merge(long limit, Sink sink) {
    for (int position = openRuns / 2; position >= 0 && openRuns > 0; position--) {
      siftDown(position);
    }
    for (long emitted = 0; emitted < limit && openRuns > 0; emitted++) {
      takeSmallest();
      if (output.count() + noted == sources.length && !flush(sink)) {
        return;
      }
    }
    flush(sink);
  }

  private void takeSmallest() {
    Run smallest = heap[0];
    sources[noted] = smallest.reader.batch();
    sourceRows[noted++] = smallest.row++;
    if (smallest.row == smallest.reader.batch().count()) {
      copyNoted();
      if (!smallest.readOn()) {
        heap[0] = heap[--openRuns];
      }
    }
    siftDown(0);
  }

  private void siftDown(int from) {
    Run moving = heap[from];
    int position = from;
    for (int child = 2 * position + 1; child < openRuns; child = 2 * position + 1) {
      if (child + 1 < openRuns && heap[child + 1].precedes(heap[child])) {
        child++;
      }
      if (!heap[child].precedes(moving)) {
        break;
      }
      heap[position] = heap[child];
      position = child;
    }
    heap[position] = moving;
  }

  private boolean flush(Sink sink) {
    copyNoted();
    boolean wanted = runner.emit(output, sink);
    output.clear();
    return wanted;
  }

  private void copyNoted() {
    for (int column = 0; column < output.width(); column++) {
      Column target = output.column(column);
      for (int i = 0; i < noted; i++) {
        target.copyRow(sources[i].column(column), sourceRows[i], output.count() + i);
      }
    }
    output.setCount(output.count() + noted);
    noted = 0;
  }
}
