package dev.phalanx.planner.rewrite.join;

import dev.phalanx.data.Lists;
import dev.phalanx.data.SqlType;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.CostBased;
import dev.phalanx.planner.rewrite.RewriteEstimates;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.RelationCopy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gives keys to a join other than an inner one on {@code a.x = b.x OR a.y = b.y}. A semi, anti or
 * mark join searches once per alternative. An outer join becomes its pairs, which {@link
 * HashAlternativeKeys} then finds, and the rows that such searches leave.
 */
public final class SearchAlternativesApart {
  /** Comparing all pairs costs little if one side has no more rows than this. */
  private static final int FEW_ROWS = 12;

  /** What is copied may be copied again for the next join, so its size must be bounded. */
  private static final int MAX_COPIED_OPERATORS = 40;

  private final PlanningContext context;
  private final boolean forced;
  private final RewriteEstimates estimates = new RewriteEstimates();

  private SearchAlternativesApart(PlanningContext context, boolean forced) {
    this.context = context;
    this.forced = forced;
  }

  public static Relation apply(Relation root, PlanningContext context, boolean ownRules) {
    return CostBased.apply(
        root,
        context.hints(),
        new CostBased.Control(Topic.EXPAND_ALTERNATIVES, "OR_EXPAND", ownRules),
        forced -> new SearchAlternativesApart(context, forced).attempt(root));
  }

  private Optional<Relation> attempt(Relation root) {
    return estimates.rewriteUpward(root, this::rewrite);
  }

  private Optional<Relation> rewrite(Relation relation) {
    if (!(relation instanceof Relation.Join join)) {
      return Optional.empty();
    }
    return switch (join.kind()) {
      case INNER, NULL_AWARE_ANTI, NULL_AWARE_MARK -> Optional.empty();
      case SEMI, ANTI, MARK -> pays(join) ? Optional.of(search(join)) : Optional.empty();
      case LEFT, FULL ->
          pays(join) && canCopy(join.left()) ? Optional.of(pairsAndRest(join)) : Optional.empty();
    };
  }

  private boolean pays(Relation.Join join) {
    return !keyedConditions(join).isEmpty()
        && canCopy(join.right())
        && (forced
            || Relations.inputs(join).stream()
                .allMatch(side -> estimates.of(side).rows() > FEW_ROWS));
  }

  /** Conditions that each have a key and whose OR is the join's, if it has no key itself. */
  private static List<Scalar> keyedConditions(Relation.Join join) {
    Scalar whole = join.condition();
    for (Scalar conjunct : Scalars.conjuncts(whole)) {
      if (conjunct instanceof Scalar.Or(var alternatives)
          && alternatives.size() <= HashAlternativeKeys.MAX_ALTERNATIVES
          && !Scalars.canFail(whole)
          && !Scalars.isVolatile(whole)
          && HashAlternativeKeys.key(whole, join).isEmpty()
          && alternatives.stream()
              .allMatch(each -> HashAlternativeKeys.key(each, join).isPresent())) {
        List<Scalar> others = new ArrayList<>(Scalars.conjuncts(whole));
        others.remove(conjunct);
        return alternatives.stream()
            .map(each -> Scalars.and(Lists.concat(Scalars.conjuncts(each), others)))
            .toList();
      }
    }
    return List.of();
  }

  private Relation search(Relation.Join join) {
    boolean isAnti = join.kind() == Relation.JoinKind.ANTI;
    Relation rows = join.left();
    List<Scalar> marks = new ArrayList<>();
    for (Scalar condition : keyedConditions(join)) {
      RelationCopy right = new RelationCopy(join.right(), context);
      Optional<Attribute> mark =
          isAnti ? Optional.empty() : Optional.of(context.newAttribute("MARK", SqlType.BOOLEAN));
      mark.ifPresent(attribute -> marks.add(attribute.reference()));
      rows =
          new Relation.Join(
              isAnti ? Relation.JoinKind.ANTI : Relation.JoinKind.MARK,
              rows,
              right.relation(),
              right.of(condition),
              mark);
    }
    if (isAnti) {
      return rows;
    }
    Scalar found = Conditions.or(marks);
    Relation decided =
        join.mark().isPresent()
            ? Relations.extend(rows, List.of(new Relation.Assignment(join.mark().get(), found)))
            : new Relation.Filter(rows, found);
    return Projections.withOutput(decided, join.output());
  }

  private Relation pairsAndRest(Relation.Join join) {
    Relation left = join.left();
    Relation right = join.right();
    List<Relation> branches = new ArrayList<>();
    branches.add(new Relation.Join(Relation.JoinKind.INNER, left, right, join.condition()));
    branches.add(unmatched(left, right, join.condition()));
    if (join.kind() == Relation.JoinKind.FULL) {
      branches.add(unmatched(right, left, join.condition()));
    }
    branches.replaceAll(branch ->
        new RelationCopy(Projections.withOutput(branch, join.output()), context).relation());
    return new Relation.UnionAll(branches, join.output());
  }

  private Relation unmatched(Relation kept, Relation other, Scalar condition) {
    Relation rows =
        OuterJoinToAnti.unmatched(
            new Relation.Join(Relation.JoinKind.LEFT, kept, other, condition), context);
    return Relations.mapInputs(rows, anti -> search((Relation.Join) anti));
  }

  private static boolean canCopy(Relation side) {
    return Relations.countOperators(side) <= MAX_COPIED_OPERATORS
        && RelationCopy.isRepeatable(side);
  }
}
