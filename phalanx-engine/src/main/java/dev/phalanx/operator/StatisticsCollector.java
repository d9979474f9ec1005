package dev.phalanx.operator;

import dev.phalanx.memory.RowStore;
import dev.phalanx.plan.PlanNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Holds back a join's build rows until all workers know how many there are. They wait for each
 * other at one barrier, where the last to arrive records the measurement.
 */
final class StatisticsCollector {
  private final AtomicLong rows = new AtomicLong();
  private final AtomicLong bytes = new AtomicLong();

  /** The rows that each worker holds, by its index. */
  private final Map<Integer, RowStore> held = new ConcurrentHashMap<>();

  private StatisticsCollector() {}

  /** Collects for the join above, before that runs the node. All workers get the same answer. */
  static boolean findsFew(Runner join, PlanNode.StatisticsCollector node) {
    StatisticsCollector totals =
        join.sharedBy(node, StatisticsCollector.class, StatisticsCollector::new);
    join.charging(
        node, runner -> totals.held.put(runner.worker().index(), totals.collect(runner, node)));
    return totals.measure(node).isSmall();
  }

  static void run(Runner runner, PlanNode.StatisticsCollector node, Sink sink) {
    StatisticsCollector totals = runner.shared(StatisticsCollector.class, StatisticsCollector::new);
    RowStore early = totals.held.remove(runner.worker().index());
    runner.emitAndFree(early == null ? totals.collect(runner, node) : early, sink);
  }

  private RowStore collect(Runner runner, PlanNode.StatisticsCollector node) {
    RowStore stored = runner.store(node.input());
    rows.addAndGet(stored.rows());
    bytes.addAndGet(stored.valueBytes());
    runner
        .worker()
        .barrier(() -> runner.instance().recordMeasurement(node.header().id(), measure(node)));
    return stored;
  }

  private Instance.Measurement measure(PlanNode.StatisticsCollector node) {
    return new Instance.Measurement(
        rows.get(), bytes.get(), rows.get() < node.rowLimit() && bytes.get() < node.byteLimit());
  }
}
