package dev.phalanx.planner.physical;

import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.physical.assembly.RowBounds;

/**
 * What the consumers of a relation want of it.
 *
 * @param attributes those that are read; the subplan may emit others too
 * @param rows how many of the first rows are read; {@code Long.MAX_VALUE} for all
 * @param mayLeaveServers whether everything above can run in the coordinator
 */
record Demand(AttributeSet attributes, long rows, boolean mayLeaveServers) {
  /** All rows, for an operator that runs in the servers. */
  static Demand inServers(AttributeSet attributes) {
    return new Demand(attributes, Long.MAX_VALUE, false);
  }

  /** What a relation with one input, of which this is wanted, wants of that input. */
  Demand below(Relation.Unary relation) {
    AttributeSet needed = attributes.neededBelow(relation);
    return switch (relation) {
      case Relation.Project _ -> new Demand(needed, rows, mayLeaveServers);
      case Relation.Filter _ -> new Demand(needed, Long.MAX_VALUE, mayLeaveServers);
      case Relation.Limit limit ->
          new Demand(
              needed,
              RowBounds.sum(limit.offset(), Math.min(rows, limit.count())),
              mayLeaveServers);
      case Relation.NumberRows numbering when numbering.partition().isEmpty() ->
          new Demand(needed, rows, mayLeaveServers);
      case Relation.NumberRows _, Relation.Sort _, Relation.Aggregate _, Relation.Expand _ ->
          new Demand(needed, Long.MAX_VALUE, mayLeaveServers);
    };
  }
}
