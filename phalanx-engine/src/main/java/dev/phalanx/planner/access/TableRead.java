package dev.phalanx.planner.access;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.storage.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A relation that only filters a table and projects its columns.
 *
 * @param conjuncts over the scan's attributes, in the order in which they apply
 * @param renamed what the relation's other attributes are in the scan
 */
public record TableRead(
    Relation.Scan scan, List<Scalar> conjuncts, Map<Attribute, Scalar> renamed) {
  public static Optional<TableRead> of(Relation relation) {
    return switch (relation) {
      case Relation.Scan scan when scan.source() instanceof Table ->
          Optional.of(new TableRead(scan, List.of(), Map.of()));
      case Relation.Filter(Relation input, Scalar condition) when !Scalars.isVolatile(condition) ->
          of(input).filter(TableRead::onlyRenames).map(read -> read.filtered(condition));
      case Relation.Project(Relation input, var assignments)
          when assignments.stream().noneMatch(each -> Scalars.isVolatile(each.value())) ->
          of(input).flatMap(read -> read.renaming(assignments));
      default -> Optional.empty();
    };
  }

  public Table table() {
    return (Table) scan.source();
  }

  /** The scalar in terms of the scan's attributes. */
  public Scalar inScan(Scalar scalar) {
    return Scalars.substitute(scalar, renamed);
  }

  private boolean onlyRenames() {
    return renamed.values().stream().allMatch(Scalar.Reference.class::isInstance);
  }

  private TableRead filtered(Scalar condition) {
    return new TableRead(
        scan, Lists.concat(conjuncts, Scalars.conjuncts(inScan(condition))), renamed);
  }

  /** Empty if it computes with what was computed, which a single projection may hold otherwise. */
  private Optional<TableRead> renaming(List<Relation.Assignment> assignments) {
    if (!onlyRenames()
        && !assignments.stream().allMatch(each -> each.value() instanceof Scalar.Reference)) {
      return Optional.empty();
    }
    Map<Attribute, Scalar> names = new HashMap<>();
    assignments.forEach(each -> names.put(each.attribute(), inScan(each.value())));
    return Optional.of(new TableRead(scan, conjuncts, names));
  }
}
