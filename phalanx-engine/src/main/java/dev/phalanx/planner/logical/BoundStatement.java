package dev.phalanx.planner.logical;

import dev.phalanx.plan.PlanNode;
import dev.phalanx.runtime.Degree;
import java.util.List;
import java.util.Optional;

/**
 * A statement that has a plan, with its names resolved.
 *
 * @param rows the result of a query, the rows to load in the table's column order and types, the
 *     row ids to delete, or for an update both: a row id, whether the row is kept, and its values.
 *     Its attributes are all different, and their order is kept by every rewrite
 * @param write empty for a query
 */
public record BoundStatement(
    Relation rows, List<String> columnNames, Optional<Write> write, DegreeHint hint) {
  /**
   * Where the rows go.
   *
   * @param degree the table's own
   * @param guards conditions on the rows that are true or fail. They are kept out of the relation,
   *     so that no rewrite shows them a row that is not written
   */
  public record Write(PlanNode.WriteKind kind, String table, Degree degree, List<Scalar> guards) {}

  /** What a statement-level PARALLEL or NO_PARALLEL hint asks for. */
  public sealed interface DegreeHint {
    /** There is no such hint. */
    record None() implements DegreeHint {}

    /** PARALLEL(n), PARALLEL(DEFAULT) or NO_PARALLEL. */
    record Stated(Degree degree) implements DegreeHint {}

    /** PARALLEL or PARALLEL(AUTO): the computed degree, which may be 1. */
    record Computed() implements DegreeHint {}

    /** PARALLEL(MANUAL): the tables' degrees. */
    record Manual() implements DegreeHint {}
  }
}
