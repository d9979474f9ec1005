package dev.phalanx.planner.rewrite;

import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Estimates for a rewrite that weighs costs. Nothing is estimated until it asks. */
public final class RewriteEstimates {
  private final Estimator estimator = new Estimator();
  private final List<Relation.With> unestimated = new ArrayList<>();

  /**
   * Applies a rewrite to each operator from the leaves up, noting the stored results on its way.
   */
  public Relation rewriteUpward(Relation original, UnaryOperator<Relation> rewrite) {
    if (original instanceof Relation.With with) {
      Relation definition = rewriteUpward(with.definition(), rewrite);
      define(with);
      return new Relation.With(with.id(), definition, rewriteUpward(with.body(), rewrite));
    }
    return rewrite.apply(Relations.mapInputs(original, input -> rewriteUpward(input, rewrite)));
  }

  /** Notes a stored result, which later relations may read. */
  public void define(Relation.With with) {
    unestimated.add(with);
  }

  public Profile of(Relation relation) {
    unestimated.forEach(with -> estimator.define(with.id(), with.definition()));
    unestimated.clear();
    return estimator.profile(relation);
  }
}
