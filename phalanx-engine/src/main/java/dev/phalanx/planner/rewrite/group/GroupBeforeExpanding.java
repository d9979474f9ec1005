package dev.phalanx.planner.rewrite.group;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.RewriteEstimates;
import dev.phalanx.planner.rewrite.algebra.Projections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Computes grouping sets from subtotals. The input is grouped once by all the keys, and only those
 * groups are repeated for each set. The argument of a DISTINCT aggregate is one more key of that
 * first grouping.
 */
public final class GroupBeforeExpanding {
  /** A grouping that no set asks for must leave at most this share of the rows. */
  private static final double WORTHWHILE_SHARE = 0.25;

  private final PlanningContext context;
  private final RewriteEstimates estimates = new RewriteEstimates();

  private GroupBeforeExpanding(PlanningContext context) {
    this.context = context;
  }

  public static Relation apply(Relation root, PlanningContext context) {
    GroupBeforeExpanding rewrite = new GroupBeforeExpanding(context);
    return rewrite.estimates.rewriteUpward(root, rewrite::rewrite).orElse(root);
  }

  private Optional<Relation> rewrite(Relation relation) {
    if (relation instanceof Relation.Aggregate aggregate
        && aggregate.input() instanceof Relation.Expand expand
        && expand.projections().size() > 1) {
      return fromSubtotals(aggregate, expand);
    }
    return Optional.empty();
  }

  private Optional<Relation> fromSubtotals(Relation.Aggregate aggregate, Relation.Expand expand) {
    Map<Attribute, Scalar> unchanged = sameInEveryRow(expand);
    List<Relation.Aggregation> overInput = new ArrayList<>();
    for (Relation.Aggregation each : aggregate.aggregations()) {
      Scalar argument = Scalars.substitute(each.argument(), unchanged);
      overInput.add(
          new Relation.Aggregation(each.result(), each.function(), argument, each.distinct()));
      if (!unchanged.keySet().containsAll(Scalars.references(each.argument()))
          || (!each.distinct() && Subtotals.mayRound(overInput.getLast(), expand.input()))) {
        return Optional.empty();
      }
    }
    int[] keyColumns = aggregate.keys().stream().mapToInt(expand.output()::indexOf).toArray();
    List<List<Scalar>> keyRows =
        expand.projections().stream()
            .map(row -> Arrays.stream(keyColumns).mapToObj(row::get).toList())
            .toList();
    Set<Attribute> finest = references(keyRows.stream().flatMap(List::stream).toList());
    overInput.stream()
        .filter(Relation.Aggregation::distinct)
        .forEach(each -> Scalars.collectReferences(each.argument(), finest));
    boolean isWanted = keyRows.stream().anyMatch(row -> references(row).equals(finest));
    return aggregate.keys().isEmpty()
            || finest.isEmpty()
            || !(isWanted || reduces(expand.input(), finest))
        ? Optional.empty()
        : Optional.of(
            groupTwice(aggregate, expand.input(), List.copyOf(finest), keyRows, overInput));
  }

  private Relation groupTwice(
      Relation.Aggregate aggregate,
      Relation input,
      List<Attribute> finest,
      List<List<Scalar>> keyRows,
      List<Relation.Aggregation> overInput) {
    Subtotals subtotals = new Subtotals(context);
    Map<Scalar, Attribute> carried = new LinkedHashMap<>();
    List<Relation.Aggregation> totals = new ArrayList<>();
    for (Relation.Aggregation each : overInput) {
      Relation.Aggregation total = each.distinct() ? each : subtotals.divide(each);
      Attribute column =
          carried.computeIfAbsent(
              total.argument(), value -> context.newAttribute(each.result().label(), value.type()));
      totals.add(
          new Relation.Aggregation(
              total.result(), total.function(), column.reference(), total.distinct()));
    }
    Relation expanded =
        new Relation.Expand(
            new Relation.Aggregate(input, finest, subtotals.parts(), aggregate.origin()),
            Lists.concat(aggregate.keys(), carried.values()),
            keyRows.stream().map(row -> Lists.<Scalar>concat(row, carried.keySet())).toList());
    Relation groups =
        new Relation.Aggregate(expanded, aggregate.keys(), totals, aggregate.origin());
    return Projections.withOutput(subtotals.finish(groups), aggregate.output());
  }

  private boolean reduces(Relation input, Set<Attribute> keys) {
    Profile profile = estimates.of(input);
    return profile.groups(List.copyOf(keys)) <= WORTHWHILE_SHARE * profile.rows();
  }

  private static Map<Attribute, Scalar> sameInEveryRow(Relation.Expand expand) {
    Map<Attribute, Scalar> values = new HashMap<>();
    for (int index = 0; index < expand.output().size(); index++) {
      int column = index;
      Scalar first = expand.projections().getFirst().get(column);
      if (expand.projections().stream().allMatch(row -> row.get(column).equals(first))) {
        values.put(expand.output().get(column), first);
      }
    }
    return values;
  }

  private static Set<Attribute> references(List<Scalar> scalars) {
    Set<Attribute> attributes = new LinkedHashSet<>();
    scalars.forEach(scalar -> Scalars.collectReferences(scalar, attributes));
    return attributes;
  }
}
