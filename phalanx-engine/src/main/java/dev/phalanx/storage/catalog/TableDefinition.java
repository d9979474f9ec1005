package dev.phalanx.storage.catalog;

import dev.phalanx.runtime.Degree;
import java.util.List;

/** Everything about a table but its rows. */
public record TableDefinition(
    long id, String schema, String name, List<StoredColumn> columns, Degree degree) {
  public TableDefinition withDegree(Degree newDegree) {
    return new TableDefinition(id, schema, name, columns, newDegree);
  }

  public List<Integer> columnIds() {
    return columns.stream().map(StoredColumn::id).toList();
  }
}
