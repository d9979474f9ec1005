package dev.phalanx.planner.rewrite.share;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.hint.Origin;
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
import dev.phalanx.planner.rewrite.algebra.RelationCopy;
import dev.phalanx.planner.rewrite.predicate.PushDownPredicates;
import dev.phalanx.planner.rewrite.simplify.Simplifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Computes the totals that several parts of a statement take of the same tables in one pass, and
 * stores that one row for all of them.
 *
 * <p>Totals under the same conditions always share. So do those that differ in how they filter the
 * smaller tables, if few rows are left: each aggregate then tests its own filter. Different filters
 * on the largest table stay apart, because a scan tests them faster than an aggregate does.
 */
public final class ShareTotals {
  /** Below this a second scan costs less than a stored result. */
  private static final long MIN_ROWS = 10_000;

  private final PlanningContext context;
  private final boolean forced;
  private final IdentityHashMap<Relation, Relation> readers = new IdentityHashMap<>();
  private final Map<Integer, Relation> passes = new LinkedHashMap<>();

  private ShareTotals(PlanningContext context, boolean forced) {
    this.context = context;
    this.forced = forced;
  }

  /** The projections must have been merged. */
  public static Relation apply(Relation root, PlanningContext context, boolean ownRules) {
    return CostBased.apply(
        root,
        context.hints(),
        new CostBased.Control(Topic.SHARE_TOTALS, "COALESCE_SQ", ownRules),
        forced -> new ShareTotals(context, forced).rewrite(root));
  }

  private Optional<Relation> rewrite(Relation root) {
    List<Total> totals = new ArrayList<>();
    collect(root, totals);
    for (List<Total> ofTables : alike(totals, Total::readings)) {
      List<Relation.Scan> tables = ofTables.getFirst().tables();
      alike(ofTables.stream().map(total -> total.over(tables)).toList(), Total::core)
          .forEach(this::shareWhatPays);
    }
    if (passes.isEmpty()) {
      return Optional.empty();
    }
    Relation result = replace(root);
    for (var pass : passes.entrySet()) {
      result = new Relation.With(pass.getKey(), pass.getValue(), result);
    }
    return Optional.of(result);
  }

  private void collect(Relation relation, List<Total> totals) {
    if (relation instanceof Relation.Aggregate aggregate) {
      Total.of(aggregate)
          .filter(total -> forced || total.rowsOfLargestTable() >= MIN_ROWS)
          .ifPresent(totals::add);
    }
    Relations.inputs(relation).forEach(input -> collect(input, totals));
  }

  /** The groups of two or more that agree in a trait. */
  private static List<List<Total>> alike(List<Total> totals, Function<Total, Object> trait) {
    if (totals.size() < 2) {
      return List.of();
    }
    Map<Object, List<Total>> groups = new LinkedHashMap<>();
    totals.forEach(
        total -> groups.computeIfAbsent(trait.apply(total), _ -> new ArrayList<>()).add(total));
    return groups.values().stream().filter(group -> group.size() > 1).toList();
  }

  private void shareWhatPays(List<Total> totals) {
    int filters = sideFilters(totals).size();
    if (forced
        || new RewriteEstimates().of(rowsOfAny(totals)).rows() * filters
            <= totals.getFirst().rowsOfLargestTable()) {
      share(totals);
    } else {
      alike(totals, Total::sideFilters).forEach(this::share);
    }
  }

  private static List<Scalar> sideFilters(List<Total> totals) {
    return totals.stream().map(total -> Scalars.and(total.sideFilters())).distinct().toList();
  }

  private Relation rowsOfAny(List<Total> totals) {
    Total first = totals.getFirst();
    Relation rows = first.tables().getFirst();
    for (Relation table : first.tables().subList(1, first.tables().size())) {
      rows = new Relation.Join(Relation.JoinKind.INNER, rows, table, Scalars.TRUE);
    }
    Simplifier simplifier = new Simplifier(context);
    Scalar wanted = simplifier.predicate(Conditions.or(sideFilters(totals)));
    return PushDownPredicates.apply(
        Conditions.filter(rows, Lists.concat(first.core(), Scalars.conjuncts(wanted))), simplifier);
  }

  private void share(List<Total> totals) {
    List<Relation.Aggregation> calls = new ArrayList<>();
    for (Total total : totals) {
      List<Scalar> own = new ArrayList<>(total.sideFilters());
      own.removeIf(each -> totals.stream().allMatch(other -> other.conjuncts().contains(each)));
      for (Relation.Aggregation call : total.aggregations()) {
        calls.add(
            own.isEmpty()
                ? call
                : Total.withArgument(call, Conditions.when(Scalars.and(own), call.argument())));
      }
    }
    RelationCopy pass =
        new RelationCopy(new Relation.Aggregate(rowsOfAny(totals), List.of(), calls), context);
    int id = context.nextId();
    passes.put(id, ShareAggregations.apply(pass.relation()));
    for (Total total : totals) {
      List<Attribute> results = total.original().output();
      readers.put(
          total.original(), new Relation.StoredScan(id, results, pass.of(results), Origin.NONE));
    }
  }

  private Relation replace(Relation relation) {
    Relation reader = readers.get(relation);
    return reader != null ? reader : Relations.mapInputs(relation, this::replace);
  }
}
