package dev.phalanx.planner.rewrite;

import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.rewrite.simplify.Simplifier;
import dev.phalanx.planner.rewrite.unnest.UnnestSubqueries;

/**
 * Runs each rewrite once, in a fixed order. Afterwards there is no subquery and no DISTINCT
 * aggregate, predicates are as low as they may go, and nothing computes what is not used.
 */
public final class Rewriter {
  private Rewriter() {}

  /**
   * A relation with the same rows, in the same order if it has one, and the same attributes.
   *
   * @param ownRules false if the plan is to be one that Oracle would make
   */
  public static Relation rewrite(Relation root, PlanningContext context, boolean ownRules) {
    Simplifier simplifier = new Simplifier(context);
    Relation relation = simplifier.simplify(root);
    relation = HoistWiths.apply(relation);
    relation = UnnestSubqueries.apply(relation, context);
    relation = DropNeedlessSorts.apply(relation);
    relation = ReduceOuterJoins.apply(relation);
    relation = PushDownPredicates.apply(relation, simplifier);
    relation = CarryRangesAcrossJoins.apply(relation);
    relation = ShareAggregations.apply(relation);
    relation = PrunePartitions.apply(relation);
    relation = GroupBeforeExpanding.apply(relation, context);
    relation = SplitDistinctAggregates.apply(relation, context);
    relation = CompareInstants.apply(relation, context);
    relation = MergeProjections.apply(relation);
    relation = GroupBeforeJoining.apply(relation, context, ownRules);
    relation = HashAlternativeKeys.apply(relation, context);
    relation = PushDownLimits.apply(relation);
    return PruneColumns.apply(relation, root.output());
  }
}
