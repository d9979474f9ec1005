package dev.phalanx.planner.rewrite.predicate;

import dev.phalanx.data.Lists;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Projections;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * From {@code a.x = b.x} and {@code a.x < 10}, adds {@code b.x < 10} to the scan of b. A range is a
 * comparison of an attribute with constants. The added filters change no result, so one that cannot
 * reach a scan is dropped.
 */
public final class CarryRangesAcrossJoins {
  /** Of the operators visited so far: the ranges that an attribute is in, unless it is NULL. */
  private final Map<Attribute, Set<Scalar>> ranges = new HashMap<>();

  private record Equality(Attribute left, Attribute right) {}

  private CarryRangesAcrossJoins() {}

  public static Relation apply(Relation root) {
    return new CarryRangesAcrossJoins().carry(root);
  }

  private Relation carry(Relation original) {
    Relation relation = Relations.mapInputs(original, this::carry);
    switch (relation) {
      case Relation.Filter filter -> Scalars.conjuncts(filter.condition()).forEach(this::learn);
      case Relation.Project project -> {
        for (Relation.Assignment each : project.assignments()) {
          if (each.value() instanceof Scalar.Reference(Attribute source)) {
            inherit(each.attribute(), source);
          }
        }
      }
      case Relation.Join join -> {
        return carryAcross(join);
      }
      default -> {}
    }
    return relation;
  }

  private void learn(Scalar conjunct) {
    Scalar operand =
        switch (conjunct) {
          case Scalar.InList list -> list.operand();
          case Scalar.Comparison(var operator, Scalar left, Scalar right)
              when Scalars.isGiven(right)
                  && operator != ComparisonOperator.NOT_EQUAL
                  && operator != ComparisonOperator.NOT_DISTINCT ->
              left;
          default -> Scalars.TRUE;
        };
    if (operand instanceof Scalar.Reference(Attribute attribute)) {
      ranges.computeIfAbsent(attribute, _ -> new LinkedHashSet<>()).add(conjunct);
    }
  }

  /** Notes that the target is in the ranges of the source, and returns those that are news. */
  private List<Scalar> inherit(Attribute target, Attribute source) {
    Set<Scalar> known = ranges.get(source);
    if (known == null || target.equals(source)) {
      return List.of();
    }
    List<Scalar> news = new ArrayList<>();
    for (Scalar range : known) {
      Scalar moved = move(range, source, target);
      if (ranges.computeIfAbsent(target, _ -> new LinkedHashSet<>()).add(moved)) {
        news.add(moved);
      }
    }
    return news;
  }

  private Relation carryAcross(Relation.Join join) {
    Relation left = join.left();
    Relation right = join.right();
    boolean filtersLeft =
        join.kind() == Relation.JoinKind.INNER || join.kind() == Relation.JoinKind.SEMI;
    for (Equality equality : equalities(join)) {
      for (Scalar range : inherit(equality.right(), equality.left())) {
        right = restrict(right, equality.right(), range);
      }
      if (filtersLeft) {
        for (Scalar range : inherit(equality.left(), equality.right())) {
          left = restrict(left, equality.left(), range);
        }
      }
    }
    return new Relation.Join(join.kind(), left, right, join.condition(), join.mark());
  }

  /**
   * The pairs of a left and a right attribute that are equal wherever a right row has an effect.
   */
  private static List<Equality> equalities(Relation.Join join) {
    List<Equality> equalities = new ArrayList<>();
    if (join.kind() == Relation.JoinKind.FULL
        || join.kind() == Relation.JoinKind.NULL_AWARE_ANTI
        || join.kind() == Relation.JoinKind.NULL_AWARE_MARK) {
      return equalities;
    }
    List<Attribute> right = join.right().output();
    for (Scalar conjunct : Scalars.conjuncts(join.condition())) {
      if (conjunct
              instanceof
              Scalar.Comparison(
                  var operator,
                  Scalar.Reference(var one),
                  Scalar.Reference(var other))
          && operator == ComparisonOperator.EQUAL
          && right.contains(one) != right.contains(other)) {
        equalities.add(right.contains(other) ? new Equality(one, other) : new Equality(other, one));
      }
    }
    return equalities;
  }

  /** Removes rows that have the attribute outside the range, if the relation has it. */
  private static Relation restrict(Relation relation, Attribute attribute, Scalar range) {
    return switch (relation) {
      case Relation.Scan _, Relation.StoredScan _ ->
          relation.output().contains(attribute) ? new Relation.Filter(relation, range) : relation;
      case Relation.Filter(Relation input, Scalar condition) -> {
        List<Scalar> conjuncts = Scalars.conjuncts(condition);
        Relation restricted = conjuncts.contains(range) ? input : restrict(input, attribute, range);
        yield restricted instanceof Relation.Filter(Relation rows, Scalar below)
                && !(input instanceof Relation.Filter)
            ? Conditions.filter(rows, Lists.concat(conjuncts, List.of(below)))
            : new Relation.Filter(restricted, condition);
      }
      case Relation.Project project ->
          Relations.mapInputs(
              project,
              input -> restrictSource(input, Projections.definitions(project), attribute, range));
      case Relation.UnionAll union ->
          Relations.mapInputs(
              union,
              branch ->
                  restrictSource(branch, Projections.definitions(union, branch), attribute, range));
      case Relation.Aggregate aggregate when aggregate.keys().contains(attribute) ->
          Relations.mapInputs(aggregate, input -> restrict(input, attribute, range));
      case Relation.Join join when join.kind() != Relation.JoinKind.FULL ->
          restrictJoin(join, attribute, range);
      default -> relation;
    };
  }

  private static Relation restrictSource(
      Relation input, Map<Attribute, Scalar> definitions, Attribute attribute, Scalar range) {
    return definitions.getOrDefault(attribute, attribute.reference())
            instanceof Scalar.Reference(Attribute source)
        ? restrict(input, source, move(range, attribute, source))
        : input;
  }

  private static Relation restrictJoin(Relation.Join join, Attribute attribute, Scalar range) {
    boolean isInner = join.kind() == Relation.JoinKind.INNER;
    Relation left = restrict(join.left(), attribute, range);
    Relation right = isInner ? restrict(join.right(), attribute, range) : join.right();
    for (Equality equality : equalities(join)) {
      if (equality.left().equals(attribute)) {
        right = restrict(right, equality.right(), move(range, attribute, equality.right()));
      } else if (isInner && equality.right().equals(attribute)) {
        left = restrict(left, equality.left(), move(range, attribute, equality.left()));
      }
    }
    return new Relation.Join(join.kind(), left, right, join.condition(), join.mark());
  }

  private static Scalar move(Scalar range, Attribute from, Attribute to) {
    return Scalars.substitute(range, Map.of(from, to.reference()));
  }
}
