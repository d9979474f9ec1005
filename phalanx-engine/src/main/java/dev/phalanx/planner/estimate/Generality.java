package dev.phalanx.planner.estimate;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.List;

/**
 * Decides whether one plan is good for all values of a statement's parameters. It is if they only
 * meet tables in equalities, whose estimates do not depend on the value. It is also if every table
 * gives few rows whatever the values are, since then no plan is much worse than another.
 */
public final class Generality {
  private static final double FEW_ROWS = 4096;

  private final Estimator estimator = new Estimator();
  private boolean onlyEqualities = true;
  private boolean fewRows = true;

  private Generality() {}

  /** For a relation that has been rewritten. */
  public static boolean holdsFor(Relation root) {
    Generality generality = new Generality();
    generality.inspect(root);
    return generality.onlyEqualities || generality.fewRows;
  }

  private void inspect(Relation relation) {
    switch (relation) {
      case Relation.Scan scan -> inspect(scan, List.of());
      case Relation.Filter(Relation.Scan scan, Scalar condition) ->
          inspect(scan, Scalars.conjuncts(condition));
      default -> {
        onlyEqualities &= Relations.scalars(relation).stream().noneMatch(Scalars::hasParameter);
        Relations.inputs(relation).forEach(this::inspect);
      }
    }
  }

  private void inspect(Relation.Scan scan, List<Scalar> conjuncts) {
    List<Scalar> steady = conjuncts.stream().filter(Generality::isSteady).toList();
    onlyEqualities &= steady.size() == conjuncts.size();
    fewRows &= Selectivity.filter(estimator.profile(scan), steady).rows() <= FEW_ROWS;
  }

  private static boolean isSteady(Scalar conjunct) {
    return conjunct instanceof Scalar.Comparison(var operator, Scalar left, Scalar.Parameter _)
        ? operator == ComparisonOperator.EQUAL && !Scalars.hasParameter(left)
        : !Scalars.hasParameter(conjunct);
  }
}
