package dev.phalanx.planner.rewrite.algebra;

import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The walks that do look inside subqueries, at any depth. */
public final class Subqueries {
  private Subqueries() {}

  public static boolean occurIn(Scalar scalar) {
    return Scalars.anyMatch(scalar, part -> part instanceof Scalar.Subquery);
  }

  /** The scalar with the function applied to the relation of each of its own subqueries. */
  public static Scalar mapQueries(Scalar scalar, UnaryOperator<Relation> function) {
    Scalar mapped = Scalars.mapOperands(scalar, operand -> mapQueries(operand, function));
    return mapped instanceof Scalar.Subquery subquery
        ? withQuery(subquery, function.apply(subquery.query()))
        : mapped;
  }

  public static Scalar withQuery(Scalar.Subquery subquery, Relation query) {
    return switch (subquery) {
      case Scalar.SingleValue value -> new Scalar.SingleValue(query, value.column());
      case Scalar.Exists _ -> new Scalar.Exists(query);
      case Scalar.Any any -> new Scalar.Any(any.operator(), any.operands(), query);
    };
  }

  /** The scalar reading other attributes in place of these. */
  public static Scalar rename(Scalar scalar, Map<Attribute, Attribute> names) {
    if (scalar instanceof Scalar.Reference(Attribute attribute)) {
      return names.getOrDefault(attribute, attribute).reference();
    }
    Scalar renamed = Scalars.mapOperands(scalar, operand -> rename(operand, names));
    return renamed instanceof Scalar.Subquery subquery
        ? withQuery(subquery, rename(subquery.query(), names))
        : renamed;
  }

  /** Whether the join's right side is a function of the left row, as a LATERAL view is. */
  public static boolean isLateral(Relation.Join join) {
    List<Scalar> scalars = allScalars(join.right());
    return !scalars.isEmpty() && !reads(scalars, new HashSet<>(join.left().output())).isEmpty();
  }

  public static Relation rename(Relation relation, Map<Attribute, Attribute> names) {
    return Relations.mapScalars(
        Relations.mapInputs(relation, input -> rename(input, names)),
        scalar -> rename(scalar, names));
  }

  /** Those of the candidates that the scalars read, in order of appearance. */
  public static Set<Attribute> reads(List<Scalar> scalars, Set<Attribute> candidates) {
    Set<Attribute> read = new LinkedHashSet<>();
    for (Scalar scalar : scalars) {
      collectReads(scalar, candidates, read);
    }
    return read;
  }

  private static void collectReads(Scalar scalar, Set<Attribute> candidates, Set<Attribute> read) {
    if (scalar instanceof Scalar.Reference(Attribute attribute) && candidates.contains(attribute)) {
      read.add(attribute);
    }
    for (Scalar operand : Scalars.operands(scalar)) {
      collectReads(operand, candidates, read);
    }
    if (scalar instanceof Scalar.Subquery subquery) {
      for (Scalar inner : allScalars(subquery.query())) {
        collectReads(inner, candidates, read);
      }
    }
  }

  /** Like {@link Scalars#canFail}, but judging each subquery by its contents. */
  public static boolean canFail(Scalar scalar) {
    return Scalars.anyMatch(
        scalar,
        part ->
            switch (part) {
              case Scalar.Call call -> call.function().canFail();
              case Scalar.SingleValue(Relation query, _) ->
                  !RowCounts.isAtMostOne(query) || canFail(query);
              case Scalar.Subquery subquery -> canFail(subquery.query());
              default -> false;
            });
  }

  public static boolean canFail(Relation relation) {
    return allScalars(relation).stream().anyMatch(Subqueries::canFail);
  }

  /** The scalars of the relation and of all relations that it reads from. */
  public static List<Scalar> allScalars(Relation relation) {
    List<Scalar> scalars = new ArrayList<>();
    collectScalars(relation, scalars);
    return scalars;
  }

  private static void collectScalars(Relation relation, List<Scalar> scalars) {
    for (Relation input : Relations.inputs(relation)) {
      collectScalars(input, scalars);
    }
    scalars.addAll(Relations.scalars(relation));
  }
}
