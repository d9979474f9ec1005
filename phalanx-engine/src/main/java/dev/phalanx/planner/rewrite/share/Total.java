package dev.phalanx.planner.rewrite.share;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import dev.phalanx.runtime.Degree;
import dev.phalanx.storage.source.TableSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A grouping without keys over filtered inner joins of tables, taken apart. Nothing in it can fail
 * or differ from one evaluation to the next.
 */
record Total(
    Relation.Aggregate original,
    List<Relation.Scan> tables,
    List<Scalar> conjuncts,
    List<Relation.Aggregation> aggregations) {

  /** What two scans must agree in to read the same. */
  record Reading(TableSource source, List<Integer> columns, Optional<Degree> degree) {}

  static Optional<Total> of(Relation.Aggregate aggregate) {
    if (!aggregate.keys().isEmpty() || aggregate.aggregations().isEmpty()) {
      return Optional.empty();
    }
    Total total =
        new Total(aggregate, new ArrayList<>(), new ArrayList<>(), aggregate.aggregations());
    return total.gather(aggregate.input()) && total.isSafe()
        ? Optional.of(total)
        : Optional.empty();
  }

  List<Reading> readings() {
    return tables.stream()
        .map(scan -> new Reading(scan.source(), scan.columns(), scan.hintedDegree()))
        .toList();
  }

  /** The same in terms of another's scans, which have the same readings. */
  Total over(List<Relation.Scan> others) {
    Map<Attribute, Attribute> names = new HashMap<>();
    for (int table = 0; table < tables.size(); table++) {
      List<Attribute> columns = tables.get(table).output();
      for (int column = 0; column < columns.size(); column++) {
        names.put(columns.get(column), others.get(table).output().get(column));
      }
    }
    return new Total(
        original,
        others,
        conjuncts.stream().map(each -> Subqueries.rename(each, names)).toList(),
        aggregations.stream()
            .map(each -> withArgument(each, Subqueries.rename(each.argument(), names)))
            .toList());
  }

  long rowsOfLargestTable() {
    return largestTable().source().estimatedRows();
  }

  /** The conjuncts that join tables or filter the largest. */
  Set<Scalar> core() {
    Set<Scalar> core = new LinkedHashSet<>(conjuncts);
    core.removeIf(this::filtersSmallerTable);
    return core;
  }

  /** The other conjuncts. */
  List<Scalar> sideFilters() {
    return conjuncts.stream().filter(this::filtersSmallerTable).toList();
  }

  static Relation.Aggregation withArgument(Relation.Aggregation call, Scalar argument) {
    return new Relation.Aggregation(call.result(), call.function(), argument, call.distinct());
  }

  private boolean filtersSmallerTable(Scalar conjunct) {
    Relation.Scan largest = largestTable();
    Set<Attribute> read = Scalars.references(conjunct);
    return tables.stream()
        .anyMatch(table -> !table.equals(largest) && table.output().containsAll(read));
  }

  private Relation.Scan largestTable() {
    return Collections.max(tables, Comparator.comparingLong(scan -> scan.source().estimatedRows()));
  }

  private boolean gather(Relation relation) {
    switch (relation) {
      case Relation.Scan scan -> tables.add(scan);
      case Relation.Filter filter -> conjuncts.addAll(Scalars.conjuncts(filter.condition()));
      case Relation.Join join when join.kind() == Relation.JoinKind.INNER ->
          conjuncts.addAll(Scalars.conjuncts(join.condition()));
      default -> {
        return false;
      }
    }
    return Relations.inputs(relation).stream().allMatch(this::gather);
  }

  private boolean isSafe() {
    return Lists.concat(conjuncts, Relations.scalars(original)).stream()
        .noneMatch(each -> Scalars.canFail(each) || Scalars.isVolatile(each));
  }
}
