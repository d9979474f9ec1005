package dev.phalanx.planner.rewrite.join;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.NullRejection;
import dev.phalanx.planner.rewrite.algebra.Projections;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Stops an outer join from making null-extended rows that a condition above would discard: LEFT
 * becomes INNER, and FULL becomes LEFT or INNER.
 */
public final class ReduceOuterJoins {
  private ReduceOuterJoins() {}

  public static Relation apply(Relation root) {
    return reduce(root, List.of());
  }

  /** A row of the relation has no effect on the result unless all of {@code required} are true. */
  private static Relation reduce(Relation relation, List<Scalar> required) {
    return switch (relation) {
      case Relation.Filter filter -> reduceInputs(filter, with(required, filter.condition()));
      case Relation.Project project when !required.isEmpty() ->
          reduceInputs(project, inline(required, Projections.definitions(project)));
      case Relation.UnionAll union ->
          Relations.mapInputs(
              union,
              branch -> reduce(branch, inline(required, Projections.definitions(union, branch))));
      // Of an aggregate's input the conditions can see only the keys, and so discard whole groups.
      case Relation.Sort _, Relation.Aggregate _ -> reduceInputs(relation, required);
      case Relation.Join join -> reduceJoin(join, required);
      default -> reduceInputs(relation, List.of());
    };
  }

  private static Relation reduceJoin(Relation.Join join, List<Scalar> required) {
    Relation left = join.left();
    Relation right = join.right();
    Relation.JoinKind kind = join.kind();
    if (kind == Relation.JoinKind.FULL && needs(left, required)) {
      kind = Relation.JoinKind.LEFT;
    } else if (kind == Relation.JoinKind.FULL && needs(right, required)) {
      Relation exchanged =
          new Relation.Join(
              Relation.JoinKind.LEFT, /* left= */ right, /* right= */ left, join.condition());
      return Relations.select(reduce(exchanged, required), join.output());
    }
    if (kind == Relation.JoinKind.LEFT && needs(right, required)) {
      kind = Relation.JoinKind.INNER;
    }
    List<Scalar> ofLeft =
        switch (kind) {
          case INNER, SEMI -> with(required, join.condition());
          case LEFT, ANTI, MARK, NULL_AWARE_ANTI, NULL_AWARE_MARK -> required;
          case FULL -> List.of();
        };
    List<Scalar> ofRight =
        switch (kind) {
          case INNER -> ofLeft;
          case LEFT, SEMI, ANTI, MARK -> Scalars.conjuncts(join.condition());
          case FULL, NULL_AWARE_ANTI, NULL_AWARE_MARK -> List.of();
        };
    return new Relation.Join(
        kind, reduce(left, ofLeft), reduce(right, ofRight), join.condition(), join.mark());
  }

  /** Whether rows in which this side is null-extended are discarded. */
  private static boolean needs(Relation side, List<Scalar> required) {
    Set<Attribute> nulls = new HashSet<>(side.output());
    return required.stream().anyMatch(condition -> NullRejection.rejects(condition, nulls));
  }

  private static Relation reduceInputs(Relation relation, List<Scalar> required) {
    return Relations.mapInputs(relation, input -> reduce(input, required));
  }

  private static List<Scalar> with(List<Scalar> required, Scalar condition) {
    return Lists.concat(required, Scalars.conjuncts(condition));
  }

  private static List<Scalar> inline(List<Scalar> required, Map<Attribute, Scalar> definitions) {
    if (definitions.isEmpty()) {
      return required;
    }
    List<Scalar> inlined = new ArrayList<>();
    for (Scalar condition : required) {
      Projections.inline(condition, definitions).ifPresent(inlined::add);
    }
    return inlined;
  }
}
