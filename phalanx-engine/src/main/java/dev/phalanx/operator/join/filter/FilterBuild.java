package dev.phalanx.operator.join.filter;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Span;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.join.table.BuildRows;
import dev.phalanx.operator.join.table.JoinKeys;
import dev.phalanx.plan.PlanNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The filters of one join, from their allocation to their withdrawal. It never blocks: the caller's
 * barriers come between the steps, which are the public methods in their order here.
 */
public final class FilterBuild {
  private final PlanNode.Join node;
  private final List<Building> building = new ArrayList<>();
  private boolean allocated;
  private long bytes;

  private record Building(int id, int column, JoinFilter filter) {}

  private interface Step {
    void apply(JoinFilter filter, long[] addresses, int count);
  }

  public FilterBuild(PlanNode.Join node) {
    this.node = node;
  }

  /**
   * By one worker. Only the first call has all build rows, so the steps of later ones do nothing.
   */
  public void allocate(List<BuildRows> shares, JoinKeys keys, Runner runner) {
    if (allocated) {
      return;
    }
    allocated = true;
    long rows = shares.stream().mapToLong(share -> share.store().rows()).sum();
    List<Span> spans = BuildRows.keySpans(shares);
    for (PlanNode.FilterCreate create : node.joinFilters()) {
      if (rows <= create.maxRows()) {
        JoinFilter.create(
                new JoinFilter.Key(
                    keys.layout().get(create.key()),
                    spans.get(create.key()),
                    rows,
                    create.scannedRows()),
                runner.memory().tableAllowance() / 2 / runner.replicas(),
                size -> reserve(size, runner))
            .ifPresent(filter ->
                building.add(
                    new Building(
                        create.filter(), node.keys().get(create.key()).buildColumn(), filter)));
      }
    }
  }

  public void add(RowStore share, Runner runner) {
    forEachBatch(share, runner, JoinFilter::add);
  }

  /** Not needed if one worker added all shares. */
  public void repair(RowStore share, Runner runner) {
    forEachBatch(share, runner, JoinFilter::repair);
  }

  /** By one worker. */
  public void publish(Runner runner) {
    building.forEach(each -> runner.publish(each.id(), each.filter()));
    building.clear();
  }

  /** By the last worker to finish the join. */
  public void withdraw(Runner runner) {
    node.joinFilters().forEach(create -> runner.instance().withdraw(create.filter()));
    runner.memory().releaseFilter(bytes);
  }

  private boolean reserve(long size, Runner runner) {
    boolean granted = runner.memory().tryReserveFilter(size);
    bytes += granted ? size : 0;
    return granted;
  }

  private void forEachBatch(RowStore share, Runner runner, Step step) {
    for (Building each : building) {
      BitSet columns = new BitSet();
      columns.set(each.column());
      Representation representation = share.layout().get(each.column());
      long[] addresses = new long[(int) Math.min(share.rows(), runner.batchSize())];
      for (RowStore.Reader reader = share.read(runner.batchSize(), columns); reader.next(); ) {
        runner.context().cancellation().check();
        Batch batch = reader.batch();
        each.filter().locate(batch.column(each.column()), representation, batch.count(), addresses);
        step.apply(each.filter(), addresses, batch.count());
      }
    }
  }
}
