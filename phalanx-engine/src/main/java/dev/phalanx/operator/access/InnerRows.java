package dev.phalanx.operator.access;

import dev.phalanx.codegen.Compiled;
import dev.phalanx.codegen.Loop;
import dev.phalanx.codegen.Loops;
import dev.phalanx.codegen.Projection;
import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.operator.LineClock;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.partition.Pruning;
import dev.phalanx.plan.AccessPath;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.storage.RowFetcher;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.index.Index;
import dev.phalanx.storage.index.IndexReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The inner side of nested loops, on one worker: the rows that an index has for a batch of keys.
 */
final class InnerRows {
  private static final int PAIR_BITS = Integer.numberOfTrailingZeros(Batch.MAX_ROWS);
  private final PlanNode.Scan scan;
  private final Runner runner;
  private final Index index;
  private final @Nullable RowFetcher fetcher;
  private final LineClock.Line indexLine;
  private final LineClock.Line tableLine;
  private final List<Loop.Filter> filters = new ArrayList<>();
  private final @Nullable UnaryOperator<Batch> projection;
  private final Selection selection = new Selection();
  private final Batch window;
  private final Batch rows;
  private final Batch paired;
  private final long[] ids;
  private final int[] kept;
  private final int maxRows;
  private Batch output;
  private IndexEntries entries;
  private @Nullable IndexReader reader;

  private record SharedLoops(
      List<Compiled<Loop.Filter>> filters, Optional<Projection> projection) {}

  InnerRows(Runner runner, PlanNode.Join node, AccessPath.Search search) {
    scan = node.innerScan().orElseThrow();
    this.runner = runner;
    index = search.index();
    entries = new IndexEntries(scan.source(), index, List.of());
    fetcher = search.fetchesFor(scan) ? new RowFetcher((Table) scan.source()) : null;
    indexLine = runner.lineOf(search.header());
    tableLine = runner.lineOf(scan.header());
    SharedLoops shared =
        runner.shared(
            SharedLoops.class,
            () ->
                new SharedLoops(
                    scan.filters().stream().map(Loops::filter).toList(),
                    node.probe() instanceof PlanNode.Project project
                        ? Optional.of(new Projection(project.expressions()))
                        : Optional.empty()));
    shared.filters().forEach(loop -> filters.add(loop.instantiate(runner.context())));
    projection =
        shared
            .projection()
            .map(each -> each.instantiate(runner.context(), runner.batchSize()))
            .orElse(null);
    maxRows = Batch.rowsPerBatch(1, scan.textBytesPerRow(), runner.batchSize());
    List<Representation> layout = Field.representations(scan.fields());
    window = Batch.create(layout, maxRows);
    rows = fetcher == null ? window : Batch.create(layout, 0);
    paired = Batch.create(layout, maxRows);
    output = rows;
    ids = new long[maxRows];
    kept = new int[maxRows];
  }

  /** What the inner positions of the last matches refer to. */
  Batch rows() {
    return output;
  }

  void start(Batch keys, List<Representation> representations) {
    entries = entries.over(Pruning.narrowed(index, scan, runner));
    reader = entries.lookUp(keys, representations);
    tableLine.countStarts(keys.count());
    if (fetcher != null) {
      indexLine.countStarts(keys.count());
    }
  }

  /**
   * Finds more rows that pass the scan's filters, though perhaps none, or returns false at the end.
   *
   * @param settled the outer rows for which no more are wanted
   */
  boolean next(Matches matches, boolean[] settled) {
    IndexReader search = Objects.requireNonNull(reader);
    int found = search.next(maxRows);
    if (found == 0) {
      return false;
    }
    int[] keyRows = search.keyRows();
    matches.count = 0;
    for (int entry = 0; entry < found; entry++) {
      matches.outerRows[matches.count] = keyRows[entry];
      matches.innerRows[matches.count] = entry;
      matches.count += settled[keyRows[entry]] ? 0 : 1;
    }
    if (settled[keyRows[found - 1]]) {
      search.skipKey();
    }
    if (fetcher == null) {
      readEntries(found);
    } else {
      indexLine.countRows(found);
      fetch(fetcher, search.rowIds(), matches);
    }
    for (Loop.Filter filter : filters) {
      paired.select(rows, matches.innerRows, matches.count);
      matches.retain(kept, filter.select(paired, kept));
    }
    tableLine.countRows(matches.count);
    if (projection != null) {
      paired.select(rows, matches.innerRows, matches.count);
      output = projection.apply(paired);
      System.arraycopy(Selection.identity(), 0, matches.innerRows, 0, matches.count);
    }
    return true;
  }

  private void readEntries(int found) {
    selection.selectAll(found);
    for (int column = 0; column < window.width(); column++) {
      entries.read(scan.columns().get(column), selection, window.column(column));
    }
    window.setCount(found);
  }

  /** Reads each row once, in the table's order, however many outer rows have found it. */
  private void fetch(RowFetcher table, long[] rowIds, Matches matches) {
    for (int pair = 0; pair < matches.count; pair++) {
      ids[pair] = rowIds[matches.innerRows[pair]] << PAIR_BITS | pair;
    }
    Arrays.sort(ids, 0, matches.count);
    int distinct = 0;
    for (int i = 0; i < matches.count; i++) {
      int pair = (int) ids[i] & (Batch.MAX_ROWS - 1);
      long id = ids[i] >>> PAIR_BITS;
      if (distinct == 0 || ids[distinct - 1] != id) {
        ids[distinct++] = id;
      }
      matches.innerRows[pair] = distinct - 1;
    }
    rows.clear();
    for (table.start(ids, distinct); table.next(maxRows, selection); ) {
      for (int column = 0; column < window.width(); column++) {
        table.read(scan.columns().get(column), selection, window.column(column));
      }
      rows.append(window, 0, selection.count());
    }
  }
}
