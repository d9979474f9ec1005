package dev.phalanx.planner.rewrite.key;

import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.storage.Table;
import java.util.Optional;

/** The column of a table that an attribute is a copy of, except where an outer join has no row. */
record StoredValue(Relation.Scan scan, Table table, int column) {
  static Optional<StoredValue> of(Attribute attribute, Relation relation) {
    return switch (relation) {
      case Relation.Scan scan
          when scan.source() instanceof Table table && scan.output().contains(attribute) ->
          Optional.of(
              new StoredValue(scan, table, scan.columns().get(scan.output().indexOf(attribute))));
      case Relation.Project project ->
          KeyProof.copied(attribute, project).flatMap(source -> of(source, project.input()));
      case Relation.Filter filter -> of(attribute, filter.input());
      case Relation.Join join -> of(attribute, join.left()).or(() -> of(attribute, join.right()));
      default -> Optional.empty();
    };
  }
}
