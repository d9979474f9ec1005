package dev.phalanx.planner.physical;

import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.physical.assembly.RowBounds;

/**
 * What the consumers of a relation want of it.
 *
 * @param attributes those that are read; the subplan may emit others too
 * @param ordered whether the order that a sort gives is noticed
 * @param rows how many of the first rows are read; {@code Long.MAX_VALUE} for all
 * @param mayLeaveServers whether everything above can run in the coordinator
 */
record Demand(AttributeSet attributes, boolean ordered, long rows, boolean mayLeaveServers) {
  /** All rows, in any order, for an operator that runs in the servers. */
  static Demand inServers(AttributeSet attributes) {
    return new Demand(attributes, false, Long.MAX_VALUE, false);
  }

  /** What a relation with one input, of which this is wanted, wants of that input. */
  Demand below(Relation.Unary relation) {
    AttributeSet needed = attributes.neededBelow(relation);
    return switch (relation) {
      case Relation.Project _ -> new Demand(needed, ordered, rows, mayLeaveServers);
      case Relation.Filter _ -> new Demand(needed, ordered, Long.MAX_VALUE, mayLeaveServers);
      case Relation.Limit limit ->
          new Demand(
              needed,
              true,
              RowBounds.sum(limit.offset(), Math.min(rows, limit.count())),
              mayLeaveServers);
      case Relation.NumberRows numbering when numbering.partition().isEmpty() ->
          new Demand(needed, true, rows, mayLeaveServers);
      case Relation.NumberRows _, Relation.Sort _, Relation.Aggregate _, Relation.Expand _ ->
          new Demand(needed, false, Long.MAX_VALUE, mayLeaveServers);
    };
  }
}
