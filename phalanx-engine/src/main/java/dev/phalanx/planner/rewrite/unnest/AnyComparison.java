package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.data.Lists;
import dev.phalanx.data.SqlType;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.aggregate.AggregateFunction;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.NotNullProof;
import dev.phalanx.planner.rewrite.algebra.RowCounts;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * Restates {@code operands operator ANY (query)} with simpler subqueries. It is TRUE if some row
 * matches, else NULL if some row might match but for NULLs, and else FALSE.
 */
final class AnyComparison {
  private final PlanningContext context;
  private final Scalar.Any any;
  private final boolean isCorrelated;

  /** For each operand, its comparison with the query's column. */
  private final List<Scalar> matches = new ArrayList<>();

  /** For each operand, that its comparison is not false. */
  private final List<Scalar> possibleMatches = new ArrayList<>();

  private final List<Scalar> nullOperands = new ArrayList<>();
  private final List<Scalar> nullColumns = new ArrayList<>();

  /** The operands may be evaluated several times. */
  AnyComparison(Scalar.Any any, Relation outer, PlanningContext context) {
    this.context = context;
    this.any = any;
    isCorrelated =
        !Subqueries.reads(Subqueries.allScalars(any.query()), new HashSet<>(outer.output()))
            .isEmpty();
    List<Attribute> columns = any.query().output();
    for (int index = 0; index < any.operands().size(); index++) {
      Scalar operand = any.operands().get(index);
      Scalar column = columns.get(index).reference();
      matches.add(new Scalar.Comparison(any.operator(), operand, column));
      List<Scalar> reasons = new ArrayList<>(List.of(matches.getLast()));
      if (!NotNullProof.exists(operand, outer)) {
        nullOperands.add(new Scalar.IsNull(operand));
        reasons.add(nullOperands.getLast());
      }
      if (!NotNullProof.exists(column, any.query())) {
        nullColumns.add(new Scalar.IsNull(column));
        reasons.add(nullColumns.getLast());
      }
      possibleMatches.add(Conditions.or(reasons));
    }
  }

  boolean canBeUnknown() {
    return !nullOperands.isEmpty() || !nullColumns.isEmpty();
  }

  /** Whether the query has the one key and no residual that a null-aware join needs. */
  boolean suitsNullAwareJoin() {
    return canBeUnknown()
        && !isCorrelated
        && matches.size() == 1
        && any.operator() == ComparisonOperator.EQUAL;
  }

  /** The exact result as a function of one row, if one row can stand for the query. */
  Optional<Scalar> withoutSearch() {
    if (matches.size() > 1) {
      return Optional.empty();
    }
    if (RowCounts.isExactlyOne(any.query())) {
      Scalar value = new Scalar.SingleValue(any.query());
      return Optional.of(new Scalar.Comparison(any.operator(), any.operands().getFirst(), value));
    }
    return isCorrelated || any.operator() == ComparisonOperator.EQUAL
        ? Optional.empty()
        : Optional.of(compareWithExtremes());
  }

  /** An inequality holds for some value if it holds for the least or the greatest. */
  private Scalar compareWithExtremes() {
    Scalar operand = any.operands().getFirst();
    Scalar column = any.query().output().getFirst().reference();
    List<Relation.Aggregation> totals = new ArrayList<>();
    Scalar least = total(AggregateFunction.MIN, column, totals);
    Scalar greatest = total(AggregateFunction.MAX, column, totals);
    Scalar rows = total(AggregateFunction.COUNT, Scalars.number(1), totals);
    Scalar known = total(AggregateFunction.COUNT, column, totals);
    Scalar hasNull = new Scalar.Comparison(ComparisonOperator.LESS, known, rows);
    Scalar ifAnyRow =
        new Scalar.Or(
            List.of(
                new Scalar.Comparison(any.operator(), operand, least),
                new Scalar.Comparison(any.operator(), operand, greatest),
                new Scalar.And(List.of(hasNull, Conditions.UNKNOWN))));
    Scalar hasRow = new Scalar.Comparison(ComparisonOperator.GREATER, rows, Scalars.number(0));
    Relation.Assignment result =
        new Relation.Assignment(
            context.newAttribute("ANY", SqlType.BOOLEAN),
            new Scalar.And(List.of(hasRow, ifAnyRow)));
    return new Scalar.SingleValue(
        new Relation.Project(
            new Relation.Aggregate(any.query(), List.of(), totals), List.of(result)));
  }

  private Scalar total(
      AggregateFunction function, Scalar argument, List<Relation.Aggregation> totals) {
    SqlType type = function == AggregateFunction.COUNT ? SqlType.NUMBER : argument.type();
    Attribute result = context.newAttribute(function.name(), type);
    totals.add(new Relation.Aggregation(result, function, argument, false));
    return result.reference();
  }

  /** Has a row exactly if the result is TRUE. */
  Relation matchingRows() {
    return Conditions.filter(any.query(), matches);
  }

  /**
   * None of these has a row exactly if the result is FALSE. If neither correlation nor a comparison
   * without NULLs gives a key to hash, the rows with NULLs are searched apart from the many
   * without.
   */
  List<Relation> possiblyMatchingRows() {
    if (!searchesApart()) {
      return List.of(Conditions.filter(any.query(), possibleMatches));
    }
    List<Relation> searches = new ArrayList<>(List.of(matchingRows()));
    if (!nullColumns.isEmpty()) {
      searches.add(possiblyMatching(any.query(), Conditions.or(nullColumns)));
    }
    if (!nullOperands.isEmpty()) {
      // As a key, the test lets operands without a NULL miss at once.
      Attribute always = context.newAttribute("TRUE", SqlType.BOOLEAN);
      searches.add(
          possiblyMatching(
              Relations.extend(any.query(), List.of(new Relation.Assignment(always, Scalars.TRUE))),
              new Scalar.Comparison(
                  ComparisonOperator.EQUAL, Conditions.or(nullOperands), always.reference())));
    }
    return searches;
  }

  /**
   * Whether {@link #possiblyMatchingRows} reads the query, which is not correlated, several times.
   */
  boolean searchesApart() {
    return !isCorrelated && possibleMatches.stream().noneMatch(Scalar.Comparison.class::isInstance);
  }

  private Relation possiblyMatching(Relation rows, Scalar restriction) {
    return Conditions.filter(rows, Lists.concat(List.of(restriction), possibleMatches));
  }
}
