package dev.phalanx.operator.scan;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.storage.GranuleReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Scans granules as long as there are any. Each test decodes just its own columns, for just the
 * rows that earlier tests kept, and the output columns are decoded last.
 */
public final class Scan {
  private final Runner runner;
  private final PlanNode.Scan node;
  private final Sink sink;
  private final SharedScan shared;
  private final TestOrder tests;
  private final int[] sourceColumns;
  private final int[] outputColumns;
  private final Selection selection = new Selection();
  private final int windowRows;
  private final int[] passed;
  private final Batch decoded;
  private final Batch output;

  /**
   * Few survivors per window wait here, so that later operators see batches worth their overhead.
   */
  private final Batch pending;

  /** For each column, whether it holds the values of the current selection. */
  private final boolean[] current;

  public Scan(Runner runner, PlanNode.Scan node, Sink sink) {
    this.runner = runner;
    this.node = node;
    this.sink = sink;
    shared =
        runner.shared(
            SharedScan.class,
            () -> new SharedScan(node, runner.instance(), runner.worker().peers()));
    tests = new TestOrder(conditions(), joinFilters());
    sourceColumns = node.columns().stream().mapToInt(Integer::intValue).toArray();
    outputColumns = IntStream.range(0, node.output().size()).toArray();
    windowRows = Batch.rowsPerBatch(1, textBytesPerRow(), runner.batchSize());
    passed = new int[windowRows];
    List<Representation> layout = Field.representations(node.fields());
    decoded = Batch.create(layout, runner.batchSize());
    output =
        new Batch(Arrays.stream(outputColumns).mapToObj(decoded::column).toArray(Column[]::new));
    pending = Batch.create(layout.subList(0, outputColumns.length), 0);
    current = new boolean[sourceColumns.length];
  }

  public void run() {
    // As in Oracle, a parallel scan starts once per granule.
    boolean parallel = runner.worker().peers() > 1;
    if (!parallel) {
      runner.line().countStart();
    }
    runner.line().countGranules(0, shared.granuleCount());
    int index = runner.worker().index();
    try (GranuleReader reader = node.source().open(runner.context())) {
      for (var granule = shared.nextGranule(index);
          granule.isPresent();
          granule = shared.nextGranule(index)) {
        if (parallel) {
          runner.line().countStart();
        }
        reader.start(granule.get());
        while (!shared.isStopped() && reader.next(windowRows, selection)) {
          runner.worker().checkpoint();
          scanWindow(reader);
        }
        pushPending();
        runner.line().countGranules(1, 0);
      }
    }
  }

  private void scanWindow(GranuleReader reader) {
    Arrays.fill(current, false);
    for (RowTest test : tests.forNextWindow()) {
      if (selection.count() == 0) {
        return;
      }
      decode(reader, test.columns());
      int count = test.select(decoded, passed);
      if (count < selection.count()) {
        selection.narrow(passed, count);
        Arrays.fill(current, false);
      }
    }
    if (selection.count() > 0) {
      decode(reader, outputColumns);
      output.setCount(selection.count());
      pushOutput();
    }
  }

  private void decode(GranuleReader reader, int[] columns) {
    for (int column : columns) {
      if (!current[column]) {
        reader.read(sourceColumns[column], selection, decoded.column(column));
        current[column] = true;
      }
    }
    decoded.setCount(selection.count());
  }

  private void pushOutput() {
    boolean small = output.count() <= windowRows / 4;
    if (!small || pending.count() + output.count() > windowRows) {
      pushPending();
    }
    if (small) {
      pending.append(output, 0, output.count());
    } else {
      push(output);
    }
  }

  private void pushPending() {
    if (pending.count() > 0) {
      push(pending);
      pending.clear();
    }
  }

  private void push(Batch batch) {
    if (!sink.push(batch)) {
      shared.stop();
    }
  }

  private long textBytesPerRow() {
    double bytes = 0;
    for (int column = 0; column < sourceColumns.length; column++) {
      if (node.fields().get(column).representation() instanceof Representation.Bytes) {
        bytes += node.source().statistics(sourceColumns[column]).averageBytes();
      }
    }
    return (long) bytes;
  }

  private List<RowTest> conditions() {
    List<RowTest> conditions = new ArrayList<>();
    for (int index = 0; index < node.filters().size(); index++) {
      BitSet columns = new BitSet();
      node.filters().get(index).collectInputs(columns);
      conditions.add(
          new RowTest(
              shared.filters().get(index).instantiate(runner.context())::select,
              columns,
              node.fields()));
    }
    return conditions;
  }

  private List<RowTest> joinFilters() {
    List<RowTest> filters = new ArrayList<>();
    for (PlanNode.FilterUse use : node.joinFilters()) {
      int column = use.column();
      BitSet columns = new BitSet();
      columns.set(column);
      long[] hashes = new long[runner.batchSize()];
      runner
          .instance()
          .joinFilter(use.filter())
          .ifPresent(filter ->
              filters.add(
                  new RowTest(
                      (rows, positions) ->
                          filter.select(rows.column(column), rows.count(), hashes, positions),
                      columns,
                      node.fields())));
    }
    return filters;
  }
}
