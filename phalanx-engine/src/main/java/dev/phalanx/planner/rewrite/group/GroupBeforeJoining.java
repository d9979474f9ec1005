package dev.phalanx.planner.rewrite.group;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.CostBased;
import dev.phalanx.planner.rewrite.RewriteEstimates;
import dev.phalanx.planner.rewrite.algebra.Projections;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Groups rows before they are joined with tables that only describe them. Sales by customer name
 * become sales by customer id, and just those subtotals are joined and grouped again, by name (Yan
 * and Larson, "Eager Aggregation and Lazy Aggregation", 1995). It needs no unique key.
 *
 * <p>Tables are taken out of the join one by one, for as long as one can be, and the step that
 * promises to save most is kept. A table that filters the rows stays, so no more are grouped.
 */
public final class GroupBeforeJoining {
  /** Below this the saving is less than the time that looking for it takes. */
  private static final double MIN_ROWS = 20_000;

  private static final int MAX_JOINS = 12;
  private static final double MOST_ADDED_ROWS = 1.5;

  /** Estimates are rough, so the new plan must promise to take no more than this share. */
  private static final double WORTHWHILE_SHARE = 0.75;

  private final PlanningContext context;
  private final boolean forced;
  private final RewriteEstimates estimates = new RewriteEstimates();

  /** A grouping over joins, with the keys that it computes first. */
  private record GroupedJoins(
      Relation.Aggregate aggregate, Relation joins, List<Relation.Assignment> keys) {}

  /** The joins that come after the subtotals, the last one first, and what those group by. */
  private record Placement(List<LateJoin> late, List<Attribute> keys, double share) {}

  private GroupBeforeJoining(PlanningContext context, boolean forced) {
    this.context = context;
    this.forced = forced;
  }

  public static Relation apply(Relation root, PlanningContext context, boolean ownRules) {
    return CostBased.apply(
        root,
        context.hints(),
        new CostBased.Control(Topic.PLACE_GROUPING, "PLACE_GROUP_BY", ownRules),
        forced -> new GroupBeforeJoining(context, forced).rewrite(root));
  }

  private Optional<Relation> rewrite(Relation root) {
    return estimates.rewriteUpward(root, this::place);
  }

  private Optional<Relation> place(Relation relation) {
    if (!(relation instanceof Relation.Aggregate aggregate)) {
      return Optional.empty();
    }
    GroupedJoins grouping = takeApart(aggregate);
    if (!isMovable(grouping) || (!forced && estimates.of(grouping.joins()).rows() < MIN_ROWS)) {
      return Optional.empty();
    }
    return placements(grouping).stream()
        .min(Comparator.comparingDouble(Placement::share))
        .filter(placement -> forced || placement.share() <= WORTHWHILE_SHARE)
        .map(placement -> groupTwice(grouping, placement));
  }

  private static GroupedJoins takeApart(Relation.Aggregate aggregate) {
    if (!(aggregate.input() instanceof Relation.Project project)) {
      return new GroupedJoins(aggregate, aggregate.input(), Projections.passOn(aggregate.keys()));
    }
    Map<Attribute, Scalar> definitions = Projections.definitions(project);
    Relation.Aggregate inlined =
        (Relation.Aggregate)
            Relations.mapScalars(aggregate, each -> Scalars.substitute(each, definitions));
    return new GroupedJoins(
        inlined,
        project.input(),
        aggregate.keys().stream()
            .map(
                key -> new Relation.Assignment(key, definitions.getOrDefault(key, key.reference())))
            .toList());
  }

  /** Arguments and conditions will see rows that a late join drops, and keys will see fewer. */
  private static boolean isMovable(GroupedJoins grouping) {
    List<Scalar> scalars = new ArrayList<>(Relations.scalars(grouping.aggregate()));
    int joins = collectConditions(grouping.joins(), scalars);
    return joins > 0
        && joins <= MAX_JOINS
        && scalars.stream().noneMatch(each -> Scalars.canFail(each) || Scalars.isVolatile(each))
        && grouping.keys().stream().noneMatch(key -> Scalars.isVolatile(key.value()))
        && grouping.aggregate().aggregations().stream()
            .noneMatch(each -> Subtotals.mayRound(each, grouping.joins()));
  }

  /** Returns the number of joins. */
  private static int collectConditions(Relation tree, List<Scalar> conditions) {
    if (!LateJoin.isJoin(tree)) {
      return 0;
    }
    conditions.addAll(Relations.scalars(tree));
    int joins = tree instanceof Relation.Join ? 1 : 0;
    for (Relation input : Relations.inputs(tree)) {
      joins += collectConditions(input, conditions);
    }
    return joins;
  }

  private List<Placement> placements(GroupedJoins grouping) {
    double mostRows = MOST_ADDED_ROWS * estimates.of(grouping.joins()).rows();
    List<Placement> steps = new ArrayList<>();
    List<LateJoin> late = List.of();
    while (true) {
      List<LateJoin> sofar = late;
      Optional<Placement> next =
          LateJoin.all(late.isEmpty() ? grouping.joins() : late.getLast().early()).stream()
              .filter(way -> keepsArguments(way, grouping))
              .filter(way -> forced || estimates.of(way.early()).rows() <= mostRows)
              .map(way -> placement(grouping, Lists.concat(sofar, List.of(way))))
              .filter(placement -> !placement.keys().isEmpty())
              .min(Comparator.comparingDouble(Placement::share));
      if (next.isEmpty()) {
        return steps;
      }
      steps.add(next.get());
      late = next.get().late();
    }
  }

  /** A row that an outer join makes up has no subtotal, so it must add nothing to any total. */
  private static boolean keepsArguments(LateJoin way, GroupedJoins grouping) {
    return Relations.scalars(grouping.aggregate()).stream()
        .allMatch(argument ->
            !way.readsLate(argument)
                && (way.kind() != LateJoin.Kind.KEEPS_LATE
                    || argument instanceof Scalar.Reference));
  }

  private Placement placement(GroupedJoins grouping, List<LateJoin> late) {
    Set<Attribute> read = new LinkedHashSet<>();
    grouping.keys().forEach(key -> Scalars.collectReferences(key.value(), read));
    Set<Attribute> finalKeys = Set.copyOf(read);
    late.forEach(way -> Scalars.collectReferences(Scalars.and(way.conjuncts()), read));
    Relation early = late.getLast().early();
    List<Attribute> keys = early.output().stream().filter(read::contains).toList();

    int calls = grouping.aggregate().aggregations().size();
    Profile rows = estimates.of(early);
    double groups = rows.groups(keys);
    Profile joined = estimates.of(grouping.joins());
    double moved =
        Costs.group(1, estimates.of(grouping.aggregate()).rows(), calls)
            + Costs.groupKeys(1, Costs.width(joined, finalKeys));
    for (LateJoin way : late) {
      Profile table = estimates.of(way.late());
      List<Attribute> fetched = way.late().output().stream().filter(read::contains).toList();
      moved += Costs.probe(1, table.rows(), true) + Costs.emit(1, Costs.width(table, fetched));
    }
    double added = Costs.group(1, groups, calls) + Costs.groupKeys(1, Costs.width(rows, keys));
    return new Placement(late, keys, added / moved + groups / rows.rows());
  }

  private Relation groupTwice(GroupedJoins grouping, Placement placement) {
    Relation.Aggregate aggregate = grouping.aggregate();
    Subtotals subtotals = new Subtotals(context);
    List<Relation.Aggregation> totals =
        aggregate.aggregations().stream().map(subtotals::divide).toList();
    Relation rows =
        new Relation.Aggregate(
            placement.late().getLast().early(),
            placement.keys(),
            subtotals.parts(),
            aggregate.origin());
    for (LateJoin way : placement.late().reversed()) {
      rows = way.joinTo(rows);
    }
    Relation keyed =
        Relations.extend(
            rows, grouping.keys().stream().filter(key -> !Projections.passesOn(key)).toList());
    Relation groups = new Relation.Aggregate(keyed, aggregate.keys(), totals, aggregate.origin());
    return Projections.withOutput(subtotals.finish(groups), aggregate.output());
  }
}
