package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.data.SqlType;
import dev.phalanx.function.Functions;
import dev.phalanx.plan.AggregateFunction;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.RelationCopy;
import dev.phalanx.planner.rewrite.algebra.RowCounts;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Joins one subquery to the outer rows. */
final class SubqueryJoin {
  private final PlanningContext context;
  private final OuterRows outer;
  private final UnaryOperator<Relation> unnest;
  private final Relation query;
  private final List<Scalar> guards;
  private final OuterValues values;
  private final Decorrelation decorrelation;

  /**
   * Prepares the join.
   *
   * @param unnest removes the subqueries of a relation that has no outer references
   * @param guards true, all of them, for the outer rows that use the subquery
   */
  SubqueryJoin(
      PlanningContext context,
      OuterRows outer,
      UnaryOperator<Relation> unnest,
      Relation query,
      List<Scalar> guards) {
    this.context = context;
    this.outer = outer;
    this.unnest = unnest;
    // One subquery can stand in several places, as the operand of a BETWEEN does.
    this.query = new RelationCopy(query, context).relation();
    this.guards = guards;
    values = new OuterValues(context, new HashSet<>(outer.rows().output()), this::domain);
    decorrelation = new Decorrelation(context, values);
  }

  private OuterRows.Domain domain(Set<Attribute> attributes) {
    return Subqueries.canFail(query)
        ? outer.exactDomain(attributes, guards)
        : outer.domain(attributes);
  }

  /** Makes a SEMI, ANTI or MARK join on whether the subquery has a row. */
  void exists(Relation.JoinKind kind, Optional<Attribute> mark) {
    Correlated part = decorrelation.of(withoutColumns(query));
    join(
        kind,
        part.isIndependent() ? part.withRows(new Relation.Limit(part.rows(), 0, 1)) : part,
        mark);
  }

  /** Makes a null-aware join with a subquery that is not correlated. */
  void in(Relation.JoinKind kind, Scalar operand, Optional<Attribute> mark) {
    Scalar column = query.output().getFirst().reference();
    Scalar equality = new Scalar.Comparison(ComparisonOperator.EQUAL, operand, column);
    join(kind, new Correlated(query, List.of(equality)), mark);
  }

  /**
   * Makes a join that keeps each outer row once, and returns the subquery's value. Its select list
   * is evaluated as part of that value, and so only for the outer rows that use it.
   */
  Scalar singleValue() {
    Scalar column = query.output().getFirst().reference();
    boolean isSharedByAllRows =
        values.readBy(Subqueries.allScalars(query)).isEmpty()
            && (guards.isEmpty() || !Subqueries.canFail(query));
    return isSharedByAllRows ? valueOver(query, column) : liftSelectList(query, column);
  }

  private Scalar liftSelectList(Relation rows, Scalar value) {
    if (Relations.scalars(rows).stream().anyMatch(Subqueries::occurIn)) {
      return valueOver(rows, value);
    }
    return switch (rows) {
      case Relation.Sort sort -> liftSelectList(sort.input(), value);
      case Relation.Project project ->
          Projections.inline(value, Projections.definitions(project))
              .map(inlined -> liftSelectList(project.input(), inlined))
              .orElseGet(() -> valueOver(rows, value));
      case Relation.Filter(Relation input, Scalar having)
          when RowCounts.isExactlyOne(input) && !Scalars.isVolatile(having) ->
          liftSelectList(input, Conditions.when(having, value));
      default -> valueOver(rows, value);
    };
  }

  private Scalar valueOver(Relation rows, Scalar value) {
    if (rows instanceof Relation.Aggregate aggregate && aggregate.keys().isEmpty()) {
      return valueOverTotal(aggregate, value);
    }
    return RowCounts.isAtMostOne(rows) ? valueOverOneRow(rows, value) : valueOverRows(rows, value);
  }

  /** An outer row that finds no group has the aggregates of no rows: NULLs, and counts of zero. */
  private Scalar valueOverTotal(Relation.Aggregate aggregate, Scalar value) {
    Correlated groups = decorrelation.groups(aggregate);
    if (groups.isIndependent()) {
      join(Relation.JoinKind.INNER, groups, Optional.empty());
      return value;
    }
    join(Relation.JoinKind.LEFT, groups, Optional.empty());
    Map<Attribute, Scalar> counts = new HashMap<>();
    for (Relation.Aggregation aggregation : aggregate.aggregations()) {
      if (aggregation.function() == AggregateFunction.COUNT) {
        counts.put(aggregation.result(), Conditions.zeroIfNull(aggregation.result()));
      }
    }
    return Scalars.substitute(value, counts);
  }

  private Scalar valueOverOneRow(Relation rows, Scalar value) {
    Correlated part = decorrelation.of(rows);
    if (part.isIndependent() && RowCounts.isExactlyOne(rows)) {
      join(Relation.JoinKind.INNER, part, Optional.empty());
      return value;
    }
    if (isColumn(value, rows)) {
      join(Relation.JoinKind.LEFT, part, Optional.empty());
      return value;
    }
    Attribute found = context.newAttribute("FOUND", SqlType.BOOLEAN);
    Relation flagged =
        Projections.extend(part.rows(), List.of(new Relation.Assignment(found, Scalars.TRUE)));
    join(Relation.JoinKind.LEFT, part.withRows(flagged), Optional.empty());
    return Conditions.when(found.reference(), value);
  }

  /** Counts the rows. Where there is just one, the minimum of each column is that row's value. */
  private Scalar valueOverRows(Relation rows, Scalar value) {
    Attribute count = context.newAttribute("COUNT(*)", SqlType.NUMBER);
    List<Relation.Aggregation> aggregations = new ArrayList<>();
    aggregations.add(
        new Relation.Aggregation(count, AggregateFunction.COUNT, Conditions.number(1), false));
    Map<Attribute, Attribute> minimums = new HashMap<>();
    for (Attribute column : Subqueries.reads(List.of(value), new HashSet<>(rows.output()))) {
      Attribute minimum = context.newAttribute(column.label(), column.type());
      minimums.put(column, minimum);
      aggregations.add(
          new Relation.Aggregation(minimum, AggregateFunction.MIN, column.reference(), false));
    }
    Scalar isSingle = singleRow(count);
    if (!isColumn(value, rows)) {
      Scalar isFound =
          new Scalar.Comparison(
              ComparisonOperator.GREATER, count.reference(), Conditions.number(0));
      isSingle = new Scalar.And(List.of(isFound, isSingle));
    }
    return valueOverTotal(
        new Relation.Aggregate(rows, List.of(), aggregations),
        Conditions.when(isSingle, Subqueries.rename(value, minimums)));
  }

  /** TRUE, or ORA-01427 if the count is above one. */
  private static Scalar singleRow(Attribute count) {
    return new Scalar.Call(
        Functions.resolve("SINGLE_ROW", List.of(count.type())).orElseThrow(),
        List.of(count.reference()));
  }

  /** Whether the value is NULL by itself where an outer join finds none of the rows. */
  private static boolean isColumn(Scalar value, Relation rows) {
    return value instanceof Scalar.Reference(Attribute attribute)
        && rows.output().contains(attribute);
  }

  private void join(Relation.JoinKind kind, Correlated part, Optional<Attribute> mark) {
    // A join evaluates its keys for all outer rows, whatever the guards say.
    boolean needsGuards =
        !guards.isEmpty() && part.conditions().stream().anyMatch(Scalars::canFail);
    Correlated safe = needsGuards ? values.joinDomain(part, Set.of()).part() : part;
    Relation right = unnest.apply(safe.rows());
    outer.apply(left -> new Relation.Join(kind, left, right, Scalars.and(safe.conditions()), mark));
  }

  /** Drops the operators on top that cannot change whether there is a row. */
  private static Relation withoutColumns(Relation query) {
    return switch (query) {
      case Relation.Project(Relation input, _) -> withoutColumns(input);
      case Relation.Sort(Relation input, _) -> withoutColumns(input);
      case Relation.NumberRows(Relation input, _, _) -> withoutColumns(input);
      case Relation.Limit(Relation input, long offset, long count) when offset == 0 && count > 0 ->
          withoutColumns(input);
      case Relation.Aggregate(Relation input, var keys, _, _) ->
          keys.isEmpty() ? RowCounts.one() : withoutColumns(input);
      default -> query;
    };
  }
}
