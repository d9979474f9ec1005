package dev.phalanx.storage.catalog;

import dev.phalanx.runtime.Degree;
import dev.phalanx.storage.segment.Segment;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/**
 * Everything about a table but its rows.
 *
 * @param lastColumnId the highest id that a column of the table has ever had
 */
public record TableDefinition(
    long id,
    String schema,
    String name,
    List<StoredColumn> columns,
    int lastColumnId,
    List<CheckConstraint> checks,
    Degree degree,
    Optional<LocalDateTime> lastAnalyzed,
    Attributes attributes) {
  public TableDefinition {
    columns = List.copyOf(columns);
    checks = List.copyOf(checks);
  }

  public ObjectName fullName() {
    return new ObjectName(schema, name);
  }

  public Lifetime lifetime() {
    return attributes
        .get(Attributes.Name.LIFETIME)
        .map(Lifetime::valueOf)
        .orElse(Lifetime.PERMANENT);
  }

  public TableDefinition withAttributes(Attributes changed) {
    return new TableDefinition(
        id, schema, name, columns, lastColumnId, checks, degree, lastAnalyzed, changed);
  }

  public TableDefinition withName(String newName) {
    return new TableDefinition(
        id, schema, newName, columns, lastColumnId, checks, degree, lastAnalyzed, attributes);
  }

  public TableDefinition withColumns(List<StoredColumn> newColumns) {
    int lastId = newColumns.stream().mapToInt(StoredColumn::id).reduce(lastColumnId, Math::max);
    return new TableDefinition(
        id, schema, name, newColumns, lastId, checks, degree, lastAnalyzed, attributes);
  }

  public TableDefinition withChecks(List<CheckConstraint> newChecks) {
    return new TableDefinition(
        id, schema, name, columns, lastColumnId, newChecks, degree, lastAnalyzed, attributes);
  }

  public TableDefinition withDegree(Degree newDegree) {
    return new TableDefinition(
        id, schema, name, columns, lastColumnId, checks, newDegree, lastAnalyzed, attributes);
  }

  public TableDefinition analyzedAt(LocalDateTime time) {
    return new TableDefinition(
        id, schema, name, columns, lastColumnId, checks, degree, Optional.of(time), attributes);
  }

  /** Checks every byte of a segment, and that it has, or predates, every column. */
  void verify(Segment segment) {
    segment.verify();
    columns.forEach(column -> column.in(segment));
  }

  public List<Integer> columnIds() {
    return columns.stream().map(StoredColumn::id).toList();
  }
}
