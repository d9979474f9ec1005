package dev.phalanx.operator;

import dev.phalanx.memory.RowStore;
import dev.phalanx.plan.PlanNode;
import java.util.concurrent.atomic.AtomicLong;

/** Holds back a join's build rows until all workers know how many there are. */
final class StatisticsCollector {
  private final AtomicLong rows = new AtomicLong();
  private final AtomicLong bytes = new AtomicLong();

  private StatisticsCollector() {}

  static void run(Runner runner, PlanNode.StatisticsCollector node, Sink sink) {
    RowStore stored = runner.store(node.input());
    StatisticsCollector totals = runner.shared(StatisticsCollector.class, StatisticsCollector::new);
    totals.rows.addAndGet(stored.rows());
    totals.bytes.addAndGet(stored.valueBytes());
    runner
        .worker()
        .barrier(
            () -> runner.instance().recordMeasurement(node.header().id(), totals.measure(node)));
    runner.emitAndFree(stored, sink);
  }

  private Instance.Measurement measure(PlanNode.StatisticsCollector node) {
    return new Instance.Measurement(
        rows.get(), bytes.get(), rows.get() < node.rowLimit() && bytes.get() < node.byteLimit());
  }
}
