package dev.phalanx.planner.physical.assembly;

import dev.phalanx.plan.PlanNode;

/** A plan node, and what is known of its rows. */
public record Subplan(PlanNode node, Shape shape) {
  public Placement placement() {
    return shape.placement();
  }

  /** The same node, of whose rows more has become known. */
  public Subplan as(Shape known) {
    return new Subplan(node, known);
  }
}
