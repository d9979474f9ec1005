package dev.phalanx.operator.join;

import dev.phalanx.operator.Runner;
import dev.phalanx.operator.join.filter.FilterBuild;
import dev.phalanx.plan.PlanNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** What the workers of a join share across all its rounds. */
final class SharedJoin {
  private final PlanNode.Join node;
  private final Map<Integer, SharedBuild> rounds = new ConcurrentHashMap<>();
  private final FilterBuild filters;
  private final AtomicInteger finishedWorkers = new AtomicInteger();
  private volatile boolean sawNull;
  private volatile boolean sawKey;
  private volatile boolean refused;

  SharedJoin(PlanNode.Join node) {
    this.node = node;
    filters = new FilterBuild(node);
  }

  /** Every worker reports its share before the first round. */
  void note(BuildShare share) {
    if (share.sawNull()) {
      sawNull = true;
    }
    if (share.rows().store().rows() > 0) {
      sawKey = true;
    }
  }

  /** Whether any build row has a NULL in its key. */
  boolean sawNull() {
    return sawNull;
  }

  /** Whether any build row has none. */
  boolean sawKey() {
    return sawKey;
  }

  /** Notes that no more rows are wanted, so that later rounds need not build. */
  void refuse() {
    refused = true;
  }

  boolean isRefused() {
    return refused;
  }

  /**
   * Workers go through the rounds in step, so whoever starts one knows all are past the last but
   * one.
   */
  SharedBuild round(int number) {
    rounds.remove(number - 2);
    return rounds.computeIfAbsent(number, _ -> new SharedBuild(node, this));
  }

  FilterBuild filters() {
    return filters;
  }

  /** The last worker to finish withdraws the filters. */
  void finish(Runner runner) {
    if (finishedWorkers.incrementAndGet() == runner.worker().peers()) {
      filters.withdraw(runner);
    }
  }
}
