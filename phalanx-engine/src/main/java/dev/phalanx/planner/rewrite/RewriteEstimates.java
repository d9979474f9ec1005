package dev.phalanx.planner.rewrite;

import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Estimates for a rewrite that weighs costs. Nothing is estimated until it asks. */
public final class RewriteEstimates {
  private final Estimator estimator = new Estimator();
  private final List<Relation.With> unestimated = new ArrayList<>();
  private boolean isRewritten;

  /**
   * Offers each operator to a rewrite from the leaves up, noting the stored results on its way.
   * Empty if the rewrite has declined them all.
   */
  public Optional<Relation> rewriteUpward(
      Relation root, Function<Relation, Optional<Relation>> rewrite) {
    isRewritten = false;
    Relation rewritten = visit(root, rewrite);
    return isRewritten ? Optional.of(rewritten) : Optional.empty();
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

  private Relation visit(Relation original, Function<Relation, Optional<Relation>> rewrite) {
    if (original instanceof Relation.With with) {
      Relation definition = visit(with.definition(), rewrite);
      define(with);
      return new Relation.With(with.id(), definition, visit(with.body(), rewrite));
    }
    Relation offered = Relations.mapInputs(original, input -> visit(input, rewrite));
    Optional<Relation> replacement = rewrite.apply(offered);
    isRewritten |= replacement.isPresent();
    return replacement.orElse(offered);
  }
}
