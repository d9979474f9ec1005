package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.data.Lists;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins two parts of a subquery, pairing only rows that belong to the same outer row. */
final class JoinDecorrelation {
  private final PlanningContext context;
  private final OuterValues values;

  JoinDecorrelation(PlanningContext context, OuterValues values) {
    this.context = context;
    this.values = values;
  }

  /** All pairs. Two scalars that must equal the same outer value make a key for the join. */
  Correlated product(Correlated left, Correlated right) {
    List<Scalar> keys = new ArrayList<>();
    for (Scalar.Comparison first : safeKeys(left)) {
      for (Scalar.Comparison second : safeKeys(right)) {
        if (first.right().equals(second.right())) {
          keys.add(new Scalar.Comparison(first.operator(), first.left(), second.left()));
        }
      }
    }
    return new Correlated(
        new Relation.Join(Relation.JoinKind.INNER, left.rows(), right.rows(), Scalars.and(keys)),
        Lists.concat(left.conditions(), right.conditions()));
  }

  private List<Scalar.Comparison> safeKeys(Correlated part) {
    return part.conditions().stream()
        .flatMap(condition -> values.asKey(condition).stream())
        .filter(key -> !Scalars.canFail(key))
        .toList();
  }

  /** A join in which the absence of a match shows, so the right's conditions must decide on it. */
  Correlated outer(Relation.Join join, Correlated left, Correlated right) {
    if (join.kind() == Relation.JoinKind.FULL) {
      return full(join, left, right);
    }
    List<Scalar> conjuncts = Lists.concat(right.conditions(), Scalars.conjuncts(join.condition()));
    OuterValues.Bound bound = values.bindFor(left, conjuncts);
    Scalar condition = Scalars.and(bound.localize(conjuncts));
    return new Correlated(
        new Relation.Join(join.kind(), bound.part().rows(), right.rows(), condition, join.mark()),
        bound.part().conditions());
  }

  /** Either side may be missing from a row, so each carries the outer values. */
  private Correlated full(Relation.Join join, Correlated left, Correlated right) {
    Set<Attribute> wanted = values.readBy(List.of(join.condition()));
    wanted.addAll(values.readBy(Lists.concat(left.conditions(), right.conditions())));
    OuterValues.Bound first = values.bind(left, wanted);
    OuterValues.Bound second = values.bind(right, wanted);
    List<Scalar> conjuncts = new ArrayList<>();
    List<Relation.Assignment> merged = new ArrayList<>();
    Map<Attribute, Attribute> locals = new LinkedHashMap<>();
    for (Attribute value : wanted) {
      conjuncts.add(Conditions.notDistinct(first.local(value), second.local(value)));
      Attribute local = context.newAttribute(value.label(), value.type());
      List<Scalar> sides = List.of(first.local(value).reference(), second.local(value).reference());
      merged.add(new Relation.Assignment(local, new Scalar.Coalesce(sides, value.type())));
      locals.put(value, local);
    }
    conjuncts.addAll(first.localize(Scalars.conjuncts(join.condition())));
    Relation rows =
        new Relation.Join(
            join.kind(), matchableRows(first), matchableRows(second), Scalars.and(conjuncts));
    return new Correlated(Relations.extend(rows, merged), OuterValues.matching(locals));
  }

  /**
   * The rows that some outer value can match. Once those with a NULL under an "=" are gone, all
   * conditions can be treated as NOT DISTINCT.
   */
  static Relation matchableRows(OuterValues.Bound bound) {
    List<Scalar> notNull = new ArrayList<>();
    for (Scalar condition : bound.localize(bound.part().conditions())) {
      if (condition instanceof Scalar.Comparison equality
          && equality.operator() == ComparisonOperator.EQUAL) {
        notNull.add(new Scalar.Not(new Scalar.IsNull(equality.left())));
      }
    }
    return Conditions.filter(bound.part().rows(), notNull);
  }
}
