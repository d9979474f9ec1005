package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import java.util.List;

/**
 * A part of a subquery, free of outer references. For one outer row, the part's rows are those that
 * satisfy the conditions.
 *
 * @param rows have the part's attributes, and any others that the conditions and the order need
 * @param conditions over the rows and the outer row, without subqueries. There are none only if the
 *     part does not depend on the outer row
 * @param order that the part's rows would have; no Sort is spent on it until it is needed
 */
record Correlated(Relation rows, List<Scalar> conditions, List<Relation.Ordering> order) {
  Correlated(Relation rows, List<Scalar> conditions) {
    this(rows, conditions, List.of());
  }

  Correlated withRows(Relation newRows) {
    return new Correlated(newRows, conditions, order);
  }

  boolean isIndependent() {
    return conditions.isEmpty();
  }
}
