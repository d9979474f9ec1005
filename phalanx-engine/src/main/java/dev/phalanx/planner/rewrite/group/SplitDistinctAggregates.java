package dev.phalanx.planner.rewrite.group;

import dev.phalanx.data.Lists;
import dev.phalanx.plan.aggregate.AggregateFunction;
import dev.phalanx.planner.hint.Origin;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.NotNullProof;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.RelationCopy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Computes DISTINCT aggregates by grouping twice: first by the keys and the argument, which removes
 * duplicates, then by the keys. Plain aggregates are computed in parts by the first grouping.
 *
 * <p>Different arguments need different first groupings. Over a scan each gets its own, with narrow
 * keys, and the results are joined. Any other input is read once and expanded to a row per
 * argument, in which the other arguments are NULL and so are ignored.
 */
public final class SplitDistinctAggregates {
  /** With more arguments, repeating the scan's filter and joining the results cost too much. */
  private static final int MAX_SCANS = 6;

  private final PlanningContext context;

  private SplitDistinctAggregates(PlanningContext context) {
    this.context = context;
  }

  public static Relation apply(Relation root, PlanningContext context) {
    return new SplitDistinctAggregates(context).split(root);
  }

  private Relation split(Relation original) {
    Relation relation = Relations.mapInputs(original, this::split);
    if (!(relation
        instanceof Relation.Aggregate(Relation input, var keys, var aggregations, var origin))) {
      return relation;
    }
    List<Relation.Aggregation> plain = new ArrayList<>();
    Map<Scalar, List<Relation.Aggregation>> distinct = new LinkedHashMap<>();
    for (Relation.Aggregation each : aggregations) {
      if (each.distinct() && !isExtreme(each.function())) {
        distinct.computeIfAbsent(each.argument(), _ -> new ArrayList<>()).add(each);
      } else {
        plain.add(over(each, each.argument()));
      }
    }
    if (distinct.isEmpty()) {
      return new Relation.Aggregate(input, keys, plain, origin);
    }
    Grouping grouping = new Grouping(input, keys, plain, List.copyOf(distinct.values()), origin);
    boolean scansAgain =
        distinct.size() <= MAX_SCANS && isScan(input) && RelationCopy.isRepeatable(input);
    boolean mayRound = plain.stream().anyMatch(each -> Subtotals.mayRound(each, input));
    Relation result =
        !mayRound && (distinct.size() == 1 || scansAgain)
            ? groupEach(grouping)
            : expand(grouping, mayRound);
    return Projections.withOutput(result, relation.output());
  }

  /**
   * An aggregate, taken apart.
   *
   * @param distinct the DISTINCT aggregations, in one list per argument
   */
  private record Grouping(
      Relation input,
      List<Attribute> keys,
      List<Relation.Aggregation> plain,
      List<List<Relation.Aggregation>> distinct,
      Origin origin) {}

  private Relation groupEach(Grouping grouping) {
    Relation result =
        groupOne(
            grouping.input(),
            grouping.keys(),
            grouping.plain(),
            grouping.distinct().getFirst(),
            grouping.origin());
    for (var aggregations : grouping.distinct().subList(1, grouping.distinct().size())) {
      RelationCopy copy = new RelationCopy(grouping.input(), context);
      Relation groups =
          groupOne(
              copy.relation(),
              copy.of(grouping.keys()),
              List.of(),
              aggregations.stream().map(each -> over(each, copy.of(each.argument()))).toList(),
              grouping.origin());
      List<Scalar> sameGroup =
          grouping.keys().stream().map(key -> Conditions.notDistinct(key, copy.of(key))).toList();
      result = new Relation.Join(Relation.JoinKind.INNER, result, groups, Scalars.and(sameGroup));
    }
    return result;
  }

  private Relation groupOne(
      Relation input,
      List<Attribute> keys,
      List<Relation.Aggregation> plain,
      List<Relation.Aggregation> distinct,
      Origin origin) {
    Scalar argument = distinct.getFirst().argument();
    if (argument instanceof Scalar.Reference) {
      Relation rows = keys.isEmpty() && plain.isEmpty() ? withoutNulls(input, argument) : input;
      return groupTwice(new Grouping(rows, keys, plain, List.of(distinct), origin));
    }
    Attribute column = newColumn(argument);
    return groupOne(
        Relations.extend(input, List.of(new Relation.Assignment(column, argument))),
        keys,
        plain,
        distinct.stream().map(each -> over(each, column.reference())).toList(),
        origin);
  }

  /**
   * A scan drops NULLs for far less than it takes to group them. Any other input stays as it is.
   */
  private static Relation withoutNulls(Relation input, Scalar column) {
    if (NotNullProof.exists(column, input)) {
      return input;
    }
    Scalar present = new Scalar.Not(new Scalar.IsNull(column));
    return switch (input) {
      case Relation.Scan scan -> new Relation.Filter(scan, present);
      case Relation.Filter(Relation.Scan scan, Scalar condition) ->
          Conditions.filter(scan, Lists.concat(Scalars.conjuncts(condition), List.of(present)));
      default -> input;
    };
  }

  /** In a row of their own, the plain aggregates have one part per group, which is their result. */
  private Relation expand(Grouping grouping, boolean plainHaveOwnRow) {
    // The keys come out of the expansion as new attributes, so the input must give up their names.
    RelationCopy input = new RelationCopy(grouping.input(), context);
    List<Attribute> output = new ArrayList<>();
    List<List<Scalar>> rows = new ArrayList<>();
    grouping.distinct().forEach(_ -> rows.add(new ArrayList<>()));
    if (plainHaveOwnRow) {
      rows.add(new ArrayList<>());
    }
    List<Relation.Assignment> keys = new ArrayList<>();
    for (Attribute key : grouping.keys()) {
      output.add(context.newAttribute(key.label(), key.type()));
      keys.add(new Relation.Assignment(key, output.getLast().reference()));
      rows.forEach(row -> row.add(input.of(key).reference()));
    }
    List<Relation.Aggregation> plain = new ArrayList<>();
    for (Relation.Aggregation each : grouping.plain()) {
      plain.add(over(each, addColumn(input.of(each.argument()), rows.size() - 1, output, rows)));
    }
    List<List<Relation.Aggregation>> distinct = new ArrayList<>();
    for (List<Relation.Aggregation> aggregations : grouping.distinct()) {
      Scalar argument = input.of(aggregations.getFirst().argument());
      Scalar column = addColumn(argument, distinct.size(), output, rows);
      distinct.add(aggregations.stream().map(each -> over(each, column)).toList());
    }
    Relation expanded = new Relation.Expand(input.relation(), output, rows);
    return Relations.extend(
        groupTwice(
            new Grouping(
                expanded, output.subList(0, keys.size()), plain, distinct, grouping.origin())),
        keys);
  }

  /**
   * Adds a column to an expansion that has the value in one of its rows, and NULL in the others.
   */
  private Scalar addColumn(Scalar value, int row, List<Attribute> output, List<List<Scalar>> rows) {
    output.add(newColumn(value));
    for (int index = 0; index < rows.size(); index++) {
      rows.get(index).add(index == row ? value : Conditions.nullOf(value.type()));
    }
    return output.getLast().reference();
  }

  /** For DISTINCT arguments that are attributes, of which each row has at most one. */
  private Relation groupTwice(Grouping grouping) {
    Set<Attribute> firstKeys = new LinkedHashSet<>(grouping.keys());
    Subtotals subtotals = new Subtotals(context);
    List<Relation.Aggregation> second = new ArrayList<>();

    for (List<Relation.Aggregation> aggregations : grouping.distinct()) {
      Scalars.collectReferences(aggregations.getFirst().argument(), firstKeys);
      aggregations.forEach(each -> second.add(over(each, each.argument())));
    }
    grouping.plain().forEach(each -> second.add(subtotals.divide(each)));
    Relation unique =
        new Relation.Aggregate(
            grouping.input(), List.copyOf(firstKeys), subtotals.parts(), grouping.origin());
    return subtotals.finish(
        new Relation.Aggregate(unique, grouping.keys(), second, grouping.origin()));
  }

  private Attribute newColumn(Scalar value) {
    String label =
        value instanceof Scalar.Reference(Attribute source) ? source.label() : "ARGUMENT";
    return context.newAttribute(label, value.type());
  }

  /** The aggregation of another argument, without DISTINCT. */
  private static Relation.Aggregation over(Relation.Aggregation aggregation, Scalar argument) {
    return new Relation.Aggregation(aggregation.result(), aggregation.function(), argument, false);
  }

  private static boolean isExtreme(AggregateFunction function) {
    return function == AggregateFunction.MIN || function == AggregateFunction.MAX;
  }

  private static boolean isScan(Relation relation) {
    return switch (relation) {
      case Relation.Scan _, Relation.StoredScan _ -> true;
      case Relation.Filter filter -> isScan(filter.input());
      case Relation.Project project -> isScan(project.input());
      default -> false;
    };
  }
}
