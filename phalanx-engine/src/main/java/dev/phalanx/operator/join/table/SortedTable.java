package dev.phalanx.operator.join.table;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.key.Router;
import dev.phalanx.operator.sort.BatchSorter;
import dev.phalanx.operator.sort.Ranger;
import dev.phalanx.operator.sort.RowOrder;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.SortKey;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The table of a merge join: the build rows in key order, each with its sort prefix as its
 * signature. Its ranges are key ranges, bounded by a sample, so sorting each of them sorts the
 * whole.
 */
public final class SortedTable implements JoinTable {
  private final PlanNode.Join node;
  private final JoinRows rows;
  private final Ranger ranger;

  SortedTable(PlanNode.Join node, JoinRows rows, Ranger ranger) {
    this.node = node;
    this.rows = rows;
    this.ranger = ranger;
  }

  /** The build columns that the table is sorted on. */
  public static List<Integer> keyColumns(PlanNode.Join node) {
    return JoinKeys.band(node)
        .map(band -> List.of(band.buildColumn()))
        .orElseGet(() -> node.keys().stream().map(PlanNode.JoinKey::buildColumn).toList());
  }

  public static List<SortKey> ascending(List<Integer> columns) {
    return columns.stream().map(column -> new SortKey(column, false, false)).toList();
  }

  /** The order of batches of just the keys, in ranges that cover both sides' values. */
  static RowOrder keyOrder(PlanNode.Join node, JoinKeys keys) {
    List<Representation> layout =
        JoinKeys.band(node).isPresent()
            ? List.of(keys.layout().stream().reduce(Representation::covering).orElseThrow())
            : keys.layout();
    return new RowOrder(ascending(IntStream.range(0, layout.size()).boxed().toList()), layout);
  }

  @Override
  public JoinRows rows() {
    return rows;
  }

  @Override
  public int divide(int wantedRanges) {
    ranger.chooseBounds(wantedRanges);
    return wantedRanges;
  }

  @Override
  public Router router(JoinKeys keys, int maxRows) {
    return ranger.router(maxRows);
  }

  @Override
  public void fill(int range, int firstRow, List<RowStore> stores, JoinKeys keys, Runner runner) {
    int maxRows = runner.batchSize();
    List<Representation> layout = Runner.layout(node.build());
    // The table's allowance left room for this copy.
    long bytes = stores.stream().mapToLong(RowStore::valueBytes).sum();
    long charged = runner.memory().tryReserve(bytes) ? bytes : 0;
    Batch all = Batch.create(layout, (int) stores.stream().mapToLong(RowStore::rows).sum());
    for (RowStore store : stores) {
      for (RowStore.Reader reader = store.read(maxRows); reader.next(); ) {
        all.append(reader.batch(), 0, reader.batch().count());
      }
    }
    RowOrder order = keyOrder(node, keys);
    KeyColumns keyColumns = new KeyColumns(keyColumns(node), layout);
    int[] sorted = BatchSorter.sort(order, keyColumns.of(all));

    Batch chunk = Batch.create(layout, maxRows);
    int[] places = new int[maxRows];
    long[] prefixes = new long[maxRows];
    for (int from = 0; from < sorted.length; from += maxRows) {
      runner.context().cancellation().check();
      int count = Math.min(maxRows, sorted.length - from);
      System.arraycopy(sorted, from, places, 0, count);
      chunk.clear();
      chunk.gather(all, places, count);
      for (int i = 0; i < count; i++) {
        places[i] = firstRow + from + i;
      }
      order.prefixes(keyColumns.of(chunk), prefixes);
      rows.writeSignatures(prefixes, places, count);
      rows.write(chunk, places, prefixes);
    }
    runner.memory().release(charged);
  }

  @Override
  public boolean isUnique() {
    return false;
  }

  @Override
  public boolean mixesKeys() {
    return false;
  }

  @Override
  public Finder finder(JoinKeys keys, int maxRows) {
    Optional<JoinMethod.Band> band = JoinKeys.band(node);
    if (band.isEmpty()) {
      List<Integer> columns = node.keys().stream().map(PlanNode.JoinKey::probeColumn).toList();
      return between(
          Optional.of(cursor(keys, columns, false, maxRows)),
          Optional.of(cursor(keys, columns, true, maxRows)));
    }
    return between(
        band.get()
            .lower()
            .map(bound -> cursor(keys, List.of(bound.probeColumn()), !bound.inclusive(), maxRows)),
        band.get()
            .upper()
            .map(bound -> cursor(keys, List.of(bound.probeColumn()), bound.inclusive(), maxRows)));
  }

  @Override
  public void free() {
    rows.free();
  }

  private MergeCursor cursor(
      JoinKeys keys, List<Integer> probeColumns, boolean passesEqual, int maxRows) {
    return new MergeCursor(
        keyOrder(node, keys),
        new KeyColumns(probeColumns, Runner.layout(node.probe())),
        new MergeCursor.Table(
            rows,
            keyColumns(node),
            Batch.create(
                keyColumns(node).stream().map(Runner.layout(node.build())::get).toList(), 1)),
        passesEqual,
        maxRows);
  }

  private Finder between(Optional<MergeCursor> start, Optional<MergeCursor> end) {
    return (probe, _, starts, ends) -> {
      start.ifPresentOrElse(cursor -> cursor.advance(probe, starts), () -> Arrays.fill(starts, 0));
      end.ifPresentOrElse(
          cursor -> cursor.advance(probe, ends), () -> Arrays.fill(ends, rows.size()));
    };
  }
}
