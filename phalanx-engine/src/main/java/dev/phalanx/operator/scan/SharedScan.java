package dev.phalanx.operator.scan;

import dev.phalanx.codegen.Compiled;
import dev.phalanx.codegen.Loop;
import dev.phalanx.codegen.Loops;
import dev.phalanx.operator.Instance;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.storage.ColumnBound;
import dev.phalanx.storage.Granule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the workers of a scan share: its compiled filters, and the granules not yet taken. */
final class SharedScan {
  private final List<Compiled<Loop.Filter>> filters;
  private final GranuleStretches granules;
  private volatile boolean stopped;

  SharedScan(PlanNode.Scan node, Instance instance, int workers) {
    filters = node.filters().stream().map(Loops::filter).toList();
    List<ColumnBound> bounds = new ArrayList<>(node.bounds());
    for (PlanNode.FilterUse use : node.joinFilters()) {
      instance
          .joinFilter(use.filter())
          .flatMap(filter -> filter.bound(node.columns().get(use.column())))
          .ifPresent(bounds::add);
    }
    granules = new GranuleStretches(node.source().granules(workers, bounds), workers);
  }

  List<Compiled<Loop.Filter>> filters() {
    return filters;
  }

  int granuleCount() {
    return granules.count();
  }

  Optional<Granule> nextGranule(int worker) {
    return stopped ? Optional.empty() : granules.take(worker);
  }

  /** Ends the scan on all workers, also those whose filters let nothing through to be refused. */
  void stop() {
    stopped = true;
  }

  boolean isStopped() {
    return stopped;
  }
}
