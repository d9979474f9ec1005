package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.data.Lists;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.aggregate.AggregateFunction;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Frees one subquery of its outer references, operator by operator from the leaves up. */
final class Decorrelation {
  private final PlanningContext context;
  private final OuterValues values;
  private final RecursionDecorrelation recursions;

  Decorrelation(PlanningContext context, OuterValues values) {
    this.context = context;
    this.values = values;
    recursions = new RecursionDecorrelation(context, values);
  }

  Correlated of(Relation relation) {
    return switch (relation) {
      case Relation.Scan _ -> new Correlated(relation, List.of());
      case Relation.StoredScan scan -> recursions.scan(scan);
      case Relation.Recursion recursion -> recursions.recursion(recursion, this::of);
      case Relation.Traverse traverse -> {
        Correlated part = of(traverse.input());
        yield new Correlated(
            Relations.mapInputs(traverse, _ -> sort(part.rows(), part.order())), part.conditions());
      }
      case Relation.NumberPassing passing -> numberPassing(passing);
      case Relation.Filter(Relation input, Scalar condition) -> filter(of(input), condition);
      case Relation.Project project -> project(project);
      case Relation.Expand expand -> expand(expand);
      case Relation.Aggregate aggregate ->
          aggregate.keys().isEmpty() ? total(aggregate) : groups(aggregate);
      case Relation.Sort(Relation input, var order) -> {
        Correlated part = of(input);
        yield new Correlated(part.rows(), part.conditions(), order);
      }
      case Relation.Limit limit -> limit(limit);
      case Relation.NumberRows(Relation input, Attribute number, var partition) ->
          number(of(input), number, partition);
      case Relation.Window(Relation input, var windowing) -> {
        OuterValues.Keyed keyed = values.keyed(of(input));
        Relation rows =
            new Relation.Window(keyed.part().rows(), windowing.within(List.copyOf(keyed.keys())));
        yield new Correlated(rows, keyed.part().conditions());
      }
      case Relation.Join join when Subqueries.isLateral(join) -> lateral(join);
      case Relation.Join join -> {
        JoinDecorrelation joins = new JoinDecorrelation(context, values);
        Correlated left = of(join.left());
        Correlated right = of(join.right());
        yield join.kind() == Relation.JoinKind.INNER
            ? filter(joins.product(left, right), join.condition())
            : joins.outer(join, left, right);
      }
      case Relation.UnionAll union -> union(union);
      // Only the step of a recursion keeps a WITH of its own.
      case Relation.With _ ->
          throw ErrorCode.UNIMPLEMENTED.error(
              "unimplemented feature: a correlated recursion whose step has a subquery this complex; move it to a WITH clause");
    };
  }

  /** The aggregate for those outer rows that give it any input. */
  Correlated groups(Relation.Aggregate aggregate) {
    OuterValues.Bound input = values.bindFor(of(aggregate.input()), Relations.scalars(aggregate));
    OuterValues.Keyed keyed = values.keyed(input.part());
    Set<Attribute> keys = new LinkedHashSet<>(keyed.keys());
    keys.addAll(aggregate.keys());
    Relation groups =
        new Relation.Aggregate(
            keyed.part().rows(), List.copyOf(keys), aggregate.aggregations(), aggregate.origin());
    return new Correlated(Relations.mapScalars(groups, input::localize), keyed.part().conditions());
  }

  /** An aggregate without keys has a row even without input, in which its counts are zero. */
  private Correlated total(Relation.Aggregate aggregate) {
    List<Relation.Aggregation> aggregations = new ArrayList<>();
    List<Relation.Assignment> results = new ArrayList<>();
    for (Relation.Aggregation each : aggregate.aggregations()) {
      Attribute found = context.newAttribute(each.result().label(), each.result().type());
      aggregations.add(
          new Relation.Aggregation(found, each.function(), each.argument(), each.distinct()));
      boolean counts = each.function() == AggregateFunction.COUNT;
      results.add(
          new Relation.Assignment(
              each.result(), counts ? Conditions.zeroIfNull(found) : found.reference()));
    }
    Correlated groups =
        groups(
            new Relation.Aggregate(aggregate.input(), List.of(), aggregations, aggregate.origin()));
    if (groups.isIndependent()) {
      return groups.withRows(Relations.extend(groups.rows(), results));
    }
    OuterValues.Bound domain = values.domain(values.readBy(groups.conditions()));
    Relation all =
        new Relation.Join(
            Relation.JoinKind.LEFT,
            domain.part().rows(),
            groups.rows(),
            Scalars.and(domain.localize(groups.conditions())));
    return domain.part().withRows(Relations.extend(all, results));
  }

  /** The right side is unnested later, as a subquery of a left that has the outer values too. */
  private Correlated lateral(Relation.Join join) {
    List<Scalar> scalars =
        Lists.concat(Subqueries.allScalars(join.right()), List.of(join.condition()));
    OuterValues.Bound left = values.bindFor(of(join.left()), scalars);
    Relation right = Subqueries.rename(join.right(), left.locals());
    return new Correlated(
        new Relation.Join(join.kind(), left.part().rows(), right, left.localize(join.condition())),
        left.part().conditions());
  }

  private Correlated filter(Correlated input, Scalar condition) {
    List<Scalar> local = new ArrayList<>();
    List<Scalar> pulled = new ArrayList<>(input.conditions());
    List<Scalar> rooted = new ArrayList<>();
    for (Scalar conjunct : Scalars.conjuncts(condition)) {
      boolean canFail = Subqueries.canFail(conjunct);
      boolean isGuarded = canFail && !(pulled.isEmpty() && rooted.isEmpty());
      if (!isGuarded && values.readBy(List.of(conjunct)).isEmpty()) {
        local.add(conjunct);
      } else if (Subqueries.occurIn(conjunct)
          || Scalars.isVolatile(conjunct)
          || (canFail && !rooted.isEmpty())) {
        rooted.add(conjunct);
      } else {
        pulled.add(conjunct);
      }
    }
    Correlated part = new Correlated(Conditions.filter(input.rows(), local), pulled, input.order());
    if (rooted.isEmpty()) {
      return part;
    }
    OuterValues.Bound bound = values.bindFor(part, rooted);
    Scalar remaining = Scalars.and(bound.localize(rooted));
    return bound.part().withRows(Projections.filterAfter(bound.part().rows(), remaining));
  }

  private Correlated project(Relation.Project project) {
    OuterValues.Bound input = values.bindFor(of(project.input()), Relations.scalars(project));
    Set<Attribute> needed = values.neededBy(input.part());
    project.output().forEach(needed::remove);
    Relation rows =
        new Relation.Project(
            input.part().rows(), Lists.concat(project.assignments(), Projections.passOn(needed)));
    return input.part().withRows(Relations.mapScalars(rows, input::localize));
  }

  private Correlated expand(Relation.Expand expand) {
    OuterValues.Bound input = values.bindFor(of(expand.input()), Relations.scalars(expand));
    List<Scalar> carried = new ArrayList<>();
    Map<Attribute, Attribute> names = new LinkedHashMap<>();
    for (Attribute attribute : values.neededBy(input.part())) {
      carried.add(attribute.reference());
      names.put(attribute, context.newAttribute(attribute.label(), attribute.type()));
    }
    return new Correlated(
        new Relation.Expand(
            input.part().rows(),
            Lists.concat(expand.output(), names.values()),
            expand.projections().stream()
                .map(each -> Lists.<Scalar>concat(input.localize(each), carried))
                .toList()),
        input.part().conditions().stream().map(each -> Subqueries.rename(each, names)).toList());
  }

  private Correlated limit(Relation.Limit limit) {
    Correlated input = of(limit.input());
    if (input.isIndependent()) {
      Relation sorted = sort(input.rows(), input.order());
      return input.withRows(new Relation.Limit(sorted, limit.offset(), limit.count()));
    }
    Attribute number = context.newAttribute("ROWNUM", SqlType.NUMBER);
    Correlated numbered = number(input, number, List.of());
    List<Scalar> range = new ArrayList<>();
    if (limit.offset() > 0) {
      range.add(compare(number, ComparisonOperator.GREATER, limit.offset()));
    }
    if (limit.count() < Long.MAX_VALUE - limit.offset()) {
      range.add(compare(number, ComparisonOperator.LESS_OR_EQUAL, limit.offset() + limit.count()));
    }
    return numbered.withRows(Conditions.filter(numbered.rows(), range));
  }

  private Correlated number(Correlated input, Attribute number, List<Attribute> partition) {
    OuterValues.Keyed keyed = values.keyed(input);
    Set<Attribute> keys = new LinkedHashSet<>(keyed.keys());
    keys.addAll(partition);
    List<Relation.Ordering> order = Lists.concat(ascending(keys), input.order());
    Relation rows =
        new Relation.NumberRows(sort(keyed.part().rows(), order), number, List.copyOf(keys));
    return new Correlated(
        rows, keyed.part().conditions(), ascending(Lists.concat(partition, List.of(number))));
  }

  private Correlated numberPassing(Relation.NumberPassing passing) {
    OuterValues.Bound input = values.bindFor(of(passing.input()), Relations.scalars(passing));
    Correlated numbered = number(input.part(), passing.number(), passing.partition());
    Relation.NumberRows all = (Relation.NumberRows) numbered.rows();
    return numbered.withRows(
        new Relation.NumberPassing(
            all.input(), all.number(), all.partition(), input.localize(passing.condition())));
  }

  private Correlated union(Relation.UnionAll union) {
    List<Correlated> parts = union.branches().stream().map(this::of).toList();
    Set<Attribute> wanted = new LinkedHashSet<>();
    parts.forEach(part -> wanted.addAll(values.readBy(part.conditions())));
    List<Relation> branches = new ArrayList<>();
    for (int index = 0; index < parts.size(); index++) {
      OuterValues.Bound branch = values.bind(parts.get(index), wanted);
      List<Relation.Assignment> columns = Projections.passOn(union.branches().get(index).output());
      for (Attribute value : wanted) {
        Attribute column = context.newAttribute(value.label(), value.type());
        columns.add(new Relation.Assignment(column, branch.local(value).reference()));
      }
      branches.add(new Relation.Project(JoinDecorrelation.matchableRows(branch), columns));
    }
    Map<Attribute, Attribute> locals = new LinkedHashMap<>();
    wanted.forEach(value -> locals.put(value, context.newAttribute(value.label(), value.type())));
    return new Correlated(
        new Relation.UnionAll(branches, Lists.concat(union.output(), locals.values())),
        OuterValues.matching(locals));
  }

  private static Scalar compare(Attribute number, ComparisonOperator operator, long bound) {
    return new Scalar.Comparison(operator, number.reference(), Scalars.number(bound));
  }

  private static List<Relation.Ordering> ascending(Collection<Attribute> attributes) {
    return attributes.stream().map(each -> new Relation.Ordering(each, false, false)).toList();
  }

  private static Relation sort(Relation rows, List<Relation.Ordering> order) {
    return order.isEmpty() ? rows : new Relation.Sort(rows, order);
  }
}
