package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Runs the recursions of all outer rows as one. The outer values become columns, which each row
 * hands down to its descendants.
 */
final class RecursionDecorrelation {
  private final PlanningContext context;
  private final OuterValues values;

  /**
   * For each recursion that is being freed: its new columns, by the outer values that they hold.
   */
  private final Map<Integer, Map<Attribute, Attribute>> carried = new HashMap<>();

  RecursionDecorrelation(PlanningContext context, OuterValues values) {
    this.context = context;
    this.values = values;
  }

  Correlated recursion(Relation.Recursion recursion, Function<Relation, Correlated> parts) {
    Set<Attribute> wanted = values.readBy(Subqueries.allScalars(recursion));
    if (wanted.isEmpty()) {
      return new Correlated(recursion, List.of());
    }
    Map<Attribute, Attribute> columns = standIns(wanted);
    carried.put(recursion.id(), columns);
    Relation rows =
        new Relation.Recursion(
            recursion.id(),
            recursion.kind(),
            branch(recursion.anchor(), wanted, parts),
            branch(recursion.step(), wanted, parts),
            Lists.concat(recursion.columns(), columns.values()),
            recursion.cycles(),
            recursion.number());
    return new Correlated(rows, OuterValues.matching(columns));
  }

  /** A previous level depends on the outer row, unlike any other stored result. */
  Correlated scan(Relation.StoredScan scan) {
    Map<Attribute, Attribute> columns = carried.getOrDefault(scan.id(), Map.of());
    Map<Attribute, Attribute> locals = standIns(columns.keySet());
    return new Correlated(
        new Relation.StoredScan(
            scan.id(),
            Lists.concat(scan.output(), locals.values()),
            Lists.concat(scan.stored(), columns.values()),
            scan.origin()),
        OuterValues.matching(locals));
  }

  private Relation branch(
      Relation branch, Set<Attribute> wanted, Function<Relation, Correlated> parts) {
    OuterValues.Bound bound = values.bind(parts.apply(branch), wanted);
    List<Relation.Assignment> columns = Projections.passOn(branch.output());
    standIns(wanted)
        .forEach((value, column) ->
            columns.add(new Relation.Assignment(column, bound.local(value).reference())));
    return new Relation.Project(JoinDecorrelation.matchableRows(bound), columns);
  }

  private Map<Attribute, Attribute> standIns(Set<Attribute> outer) {
    Map<Attribute, Attribute> locals = new LinkedHashMap<>();
    outer.forEach(value -> locals.put(value, context.newAttribute(value.label(), value.type())));
    return locals;
  }
}
