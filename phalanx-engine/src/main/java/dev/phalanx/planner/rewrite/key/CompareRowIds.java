package dev.phalanx.planner.rewrite.key;

import dev.phalanx.data.SqlType;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.storage.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads birth ids in place of ROWIDs that are only compared with each other, as when duplicates are
 * deleted. The integers have the order of the texts, and are far quicker to group and join.
 */
public final class CompareRowIds {
  /** For each attribute that holds a ROWID, the one that is to hold the id. */
  private final Map<Attribute, Scalar.Reference> ids = new HashMap<>();

  private final Set<Long> tables = new HashSet<>();

  private CompareRowIds() {}

  /** For a relation whose unused columns have been pruned. */
  public static Relation apply(Relation root) {
    CompareRowIds rewrite = new CompareRowIds();
    return rewrite.onlyCompares(root) && rewrite.tables.size() == 1 && !rewrite.emitsAny(root)
        ? rewrite.replace(root)
        : root;
  }

  /** Also notes the attributes that hold ROWIDs, from the scans up. */
  private boolean onlyCompares(Relation relation) {
    boolean isGivenAny = false;
    for (Relation input : Relations.inputs(relation)) {
      if (!onlyCompares(input)) {
        return false;
      }
      isGivenAny |= emitsAny(input);
    }
    if (relation instanceof Relation.Scan scan
        && scan.source() instanceof Table table
        && scan.columns().contains(Table.ROW_ADDRESS)) {
      tables.add(table.id());
      note(scan.output().get(scan.columns().indexOf(Table.ROW_ADDRESS)));
    }
    return !isGivenAny
        || switch (relation) {
          case Relation.Filter filter -> onlyCompares(filter.condition());
          case Relation.Join join -> onlyCompares(join.condition());
          case Relation.Project project ->
              project.assignments().stream()
                  .allMatch(each -> passesOn(each.value(), each.attribute()));
          case Relation.Aggregate grouping ->
              grouping.aggregations().stream().allMatch(this::onlyCompares);
          default -> false;
        };
  }

  private boolean onlyCompares(Relation.Aggregation aggregation) {
    return switch (aggregation.function()) {
      case MIN, MAX -> passesOn(aggregation.argument(), aggregation.result());
      case COUNT -> isRowId(aggregation.argument()) || onlyCompares(aggregation.argument());
      default -> onlyCompares(aggregation.argument());
    };
  }

  private boolean passesOn(Scalar value, Attribute result) {
    if (!isRowId(value)) {
      return onlyCompares(value);
    }
    note(result);
    return true;
  }

  private boolean onlyCompares(Scalar scalar) {
    List<Scalar> operands = Scalars.operands(scalar);
    boolean isTest = scalar instanceof Scalar.Comparison || scalar instanceof Scalar.IsNull;
    return (isTest && operands.stream().allMatch(this::isRowId))
        || (!isRowId(scalar) && operands.stream().allMatch(this::onlyCompares));
  }

  private boolean isRowId(Scalar scalar) {
    return scalar instanceof Scalar.Reference(Attribute attribute) && ids.containsKey(attribute);
  }

  private boolean emitsAny(Relation relation) {
    return !ids.isEmpty() && relation.output().stream().anyMatch(ids::containsKey);
  }

  private void note(Attribute address) {
    ids.put(address, new Attribute(address.id(), address.label(), SqlType.INTEGER).reference());
  }

  private Relation replace(Relation relation) {
    Relation rebuilt =
        Relations.mapScalars(
            Relations.mapInputs(relation, this::replace),
            scalar -> Scalars.substitute(scalar, ids));
    return switch (rebuilt) {
      case Relation.Scan(
              var source,
              String alias,
              var output,
              var columns,
              var degree,
              var origin) ->
          new Relation.Scan(
              source,
              alias,
              output.stream().map(this::replace).toList(),
              columns.stream()
                  .map(column ->
                      column == Table.ROW_ADDRESS ? ((Table) source).birthIdColumn() : column)
                  .toList(),
              degree,
              origin);
      case Relation.Project(Relation input, var assignments) ->
          new Relation.Project(
              input,
              assignments.stream()
                  .map(each -> new Relation.Assignment(replace(each.attribute()), each.value()))
                  .toList());
      case Relation.Aggregate(Relation input, var keys, var aggregations, var origin) ->
          new Relation.Aggregate(
              input,
              keys.stream().map(this::replace).toList(),
              aggregations.stream()
                  .map(each ->
                      new Relation.Aggregation(
                          replace(each.result()),
                          each.function(),
                          each.argument(),
                          each.distinct()))
                  .toList(),
              origin);
      default -> rebuilt;
    };
  }

  private Attribute replace(Attribute attribute) {
    return ids.getOrDefault(attribute, attribute.reference()).attribute();
  }
}
