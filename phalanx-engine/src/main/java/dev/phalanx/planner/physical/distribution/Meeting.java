package dev.phalanx.planner.physical.distribution;

import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.order.Distribution;
import dev.phalanx.planner.physical.assembly.Subplan;
import dev.phalanx.planner.physical.partition.Alignment;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The inputs of a join, where it will read them.
 *
 * @param spreadingQueue the id of the receive whose popular keys are spread, unless an operator
 *     further up comes to rely on its hashing
 * @param alignment if the join is to go partition by partition
 */
public record Meeting(
    Subplan build,
    Subplan probe,
    Distribution distribution,
    OptionalInt spreadingQueue,
    Optional<Alignment> alignment) {
  Meeting(Subplan build, Subplan probe, Distribution distribution, OptionalInt spreadingQueue) {
    this(build, probe, distribution, spreadingQueue, Optional.empty());
  }

  Meeting(Subplan build, Subplan probe, Distribution distribution, Alignment alignment) {
    this(build, probe, distribution, OptionalInt.empty(), Optional.of(alignment));
  }

  Meeting(Subplan build, Subplan probe, Distribution distribution) {
    this(build, probe, distribution, OptionalInt.empty());
  }

  boolean isReplicated() {
    return build.node() instanceof PlanNode.Replicate;
  }
}
