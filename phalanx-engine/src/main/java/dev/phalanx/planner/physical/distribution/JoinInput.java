package dev.phalanx.planner.physical.distribution;

import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.physical.assembly.Placement;
import dev.phalanx.planner.physical.assembly.Subplan;
import dev.phalanx.storage.Table;
import java.util.List;
import java.util.Optional;

/**
 * One input of a join.
 *
 * @param relation what the plan was lowered from
 * @param keys the attributes in which the plan holds the join's keys
 */
public record JoinInput(Relation relation, Subplan plan, List<Attribute> keys) {
  /** The table, if the input only filters and projects one, and would do so alike every time. */
  Optional<Relation.Scan> plainScan() {
    Relation below = relation;
    while (below instanceof Relation.Filter || below instanceof Relation.Project) {
      if (Relations.scalars(below).stream().anyMatch(Scalars::isVolatile)) {
        return Optional.empty();
      }
      below = ((Relation.Unary) below).input();
    }
    return below instanceof Relation.Scan scan ? Optional.of(scan) : Optional.empty();
  }

  /** Whether the input is all rows of a table, so that its bound on rows is also their number. */
  boolean isWholeTable() {
    Relation below = relation;
    while (below instanceof Relation.Project project) {
      below = project.input();
    }
    return below instanceof Relation.Scan scan && scan.source() instanceof Table;
  }

  boolean isSerial() {
    return plan.placement() == Placement.Plain.SERIAL;
  }

  /** The positions of the keys by which the rows are hashed already, if they are. */
  Optional<List<Integer>> hashedKeys() {
    return plan.placement().hashedAmong(keys);
  }

  List<Attribute> keysAt(List<Integer> positions) {
    return positions.stream().map(keys::get).toList();
  }
}
