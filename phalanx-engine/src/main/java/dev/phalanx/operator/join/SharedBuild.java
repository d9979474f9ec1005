package dev.phalanx.operator.join;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.PartitionedStore;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.Router;
import dev.phalanx.operator.sort.Ranger;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.PlanNode;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The build side of one join, which all workers turn into one table. Memory therefore does not grow
 * with the degree, whichever way the rows were sent.
 *
 * <pre>
 * collect   each worker stores the rows that it receives
 * -------   barrier: the real size and key range choose the layout
 * scatter   each worker divides its rows into cache-sized ranges; filters are claimed
 * -------   barrier
 * fill      ranges are claimed and filled
 * -------   barrier
 * </pre>
 *
 * A small table is finished by the last worker to reach the first barrier. The barriers also order
 * all access to the fields.
 */
final class SharedBuild {
  /** In batches: the rows of a table that is not worth dividing, and of one range. */
  private static final int SMALL_TABLE = 16;

  private static final int RANGE = 32;
  private static final int MAX_RANGES = 512;
  private static final int RANGES_PER_WORKER = 2;

  private final PlanNode.Join node;
  private final List<BuildShare> shares = new CopyOnWriteArrayList<>();
  private final List<List<RowStore>> scattered = new CopyOnWriteArrayList<>();
  private final AtomicInteger nextFilter = new AtomicInteger();
  private final AtomicInteger nextRange = new AtomicInteger();
  private final AtomicInteger finishedWorkers = new AtomicInteger();
  private final Ranger ranger;
  private @Nullable JoinTable table;
  private @Nullable MatchedRows matched;

  private int[] firstRows = {};

  SharedBuild(PlanNode.Join node) {
    this.node = node;
    ranger =
        new Ranger(
            SortedTable.ascending(SortedTable.keyColumns(node)), Runner.layout(node.build()));
  }

  /** Adds this worker's rows, and returns once the table is complete and its filters published. */
  void build(BuildShare share, Runner runner) {
    shares.add(share);
    if (node.method() instanceof JoinMethod.Merge) {
      ranger.sample(share.rows(), runner);
    }
    runner.worker().barrier(() -> plan(share.keys(), runner));
    if (firstRows.length > 0) {
      scattered.add(scatter(share, runner));
      publishFilters(runner);
      runner.worker().barrier(this::placeRanges);
      share.rows().free();
      fillRanges(share.keys(), runner);
      runner.worker().barrier(() -> {});
    } else {
      share.rows().free();
    }
  }

  JoinTable table() {
    return Objects.requireNonNull(table);
  }

  /** Only for joins that emit build rows by whether they matched. */
  MatchedRows matched() {
    return Objects.requireNonNull(matched);
  }

  /** Whether a row was left out of the table for a NULL in its key. */
  boolean sawNull() {
    return shares.stream().anyMatch(BuildShare::sawNull);
  }

  /** The last worker to be done with the table frees it. */
  void finish(Runner runner) {
    if (finishedWorkers.incrementAndGet() == runner.worker().peers()) {
      table().free();
      if (matched != null) {
        matched.free();
      }
    }
  }

  private List<RowStore> collected() {
    return shares.stream().map(BuildShare::rows).toList();
  }

  private void plan(JoinKeys keys, Runner runner) {
    long rows = 0;
    long textBytes = 0;
    long min = Long.MAX_VALUE;
    long max = 0;
    for (BuildShare share : shares) {
      rows += share.rows().rows();
      textBytes += share.rows().textBytes();
      min = Math.min(min, share.minSignature());
      max = Math.max(max, share.maxSignature());
    }
    if (rows >= Integer.MAX_VALUE) {
      throw ErrorCode.OUT_OF_MEMORY.error(
          "the build side of a join has " + rows + " rows, and the limit is 2^31");
    }
    JoinRows.Size size = new JoinRows.Size((int) rows, textBytes);
    if (node.method() instanceof JoinMethod.Merge) {
      table = new SortedTable(node, allocateRows(keys, true, size, runner), ranger);
    } else {
      Buckets buckets = Buckets.choose(rows, keys.isPacked(), min, max);
      table =
          new HashTable(
              buckets, allocateRows(keys, !buckets.isDense(), size, runner), runner.memory());
    }
    if (node.type().tracksBuildMatches()) {
      matched = new MatchedRows((int) rows, runner.memory());
    }
    if (rows <= (long) SMALL_TABLE * runner.batchSize()) {
      table().divide(1);
      table().fill(0, 0, collected(), keys, runner);
      publishFilters(runner);
      return;
    }
    long wanted =
        Math.max(
            rows / ((long) RANGE * runner.batchSize()),
            (long) RANGES_PER_WORKER * runner.worker().peers());
    firstRows = new int[table().divide((int) Math.min(MAX_RANGES, wanted))];
  }

  /** Holds the columns that are read back: for the output, the residual, or to compare keys. */
  private JoinRows allocateRows(JoinKeys keys, boolean signed, JoinRows.Size size, Runner runner) {
    BitSet columns = keys.isPacked() ? new BitSet() : keys.columns().asSet();
    node.columns().forEach(columns::set);
    node.residual().ifPresent(residual -> residual.collectInputs(columns));
    List<Representation> layout = Runner.layout(node.build());
    return new JoinRows(layout, columns.get(0, layout.size()), signed, size, runner.memory());
  }

  private List<RowStore> scatter(BuildShare share, Runner runner) {
    PartitionedStore ranges =
        new PartitionedStore(
            Runner.layout(node.build()), firstRows.length, runner.batchSize(), runner.memory());
    Router router = table().router(share.keys(), runner.batchSize());
    int[] places = new int[runner.batchSize()];
    for (RowStore.Reader reader = share.rows().read(runner.batchSize()); reader.next(); ) {
      runner.worker().checkpoint();
      router.route(reader.batch(), places);
      ranges.append(reader.batch(), places);
    }
    return ranges.finish();
  }

  private void publishFilters(Runner runner) {
    for (int next = nextFilter.getAndIncrement();
        next < node.joinFilters().size();
        next = nextFilter.getAndIncrement()) {
      PlanNode.FilterCreate create = node.joinFilters().get(next);
      int column = node.keys().get(create.key()).buildColumn();
      runner
          .instance()
          .publish(
              create.filter(),
              new JoinFilter(
                  node.build().output().get(column).representation(), column, collected(), runner));
    }
  }

  private void placeRanges() {
    for (int range = 1; range < firstRows.length; range++) {
      firstRows[range] =
          firstRows[range - 1] + (int) storesOf(range - 1).stream().mapToLong(RowStore::rows).sum();
    }
  }

  private void fillRanges(JoinKeys keys, Runner runner) {
    for (int range = nextRange.getAndIncrement();
        range < firstRows.length;
        range = nextRange.getAndIncrement()) {
      List<RowStore> stores = storesOf(range);
      table().fill(range, firstRows[range], stores, keys, runner);
      stores.forEach(RowStore::free);
    }
  }

  private List<RowStore> storesOf(int range) {
    return scattered.stream()
        .map(stores -> stores.get(range))
        .filter(store -> store.rows() > 0)
        .toList();
  }
}
