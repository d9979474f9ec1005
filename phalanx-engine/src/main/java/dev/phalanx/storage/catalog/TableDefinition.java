package dev.phalanx.storage.catalog;

import dev.phalanx.runtime.Degree;
import dev.phalanx.storage.segment.IndexPart;
import dev.phalanx.storage.segment.SegmentVersion;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
    Keys keys,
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
        id, schema, name, columns, lastColumnId, checks, keys, degree, lastAnalyzed, changed);
  }

  public TableDefinition withName(String newName) {
    return new TableDefinition(
        id, schema, newName, columns, lastColumnId, checks, keys, degree, lastAnalyzed, attributes);
  }

  public TableDefinition withColumns(List<StoredColumn> newColumns) {
    int lastId = newColumns.stream().mapToInt(StoredColumn::id).reduce(lastColumnId, Math::max);
    return new TableDefinition(
        id, schema, name, newColumns, lastId, checks, keys, degree, lastAnalyzed, attributes);
  }

  public TableDefinition withChecks(List<CheckConstraint> newChecks) {
    return new TableDefinition(
        id, schema, name, columns, lastColumnId, newChecks, keys, degree, lastAnalyzed, attributes);
  }

  public TableDefinition withKeys(Keys newKeys) {
    return new TableDefinition(
        id, schema, name, columns, lastColumnId, checks, newKeys, degree, lastAnalyzed, attributes);
  }

  public TableDefinition withDegree(Degree newDegree) {
    return new TableDefinition(
        id, schema, name, columns, lastColumnId, checks, keys, newDegree, lastAnalyzed, attributes);
  }

  public TableDefinition analyzedAt(LocalDateTime time) {
    return new TableDefinition(
        id,
        schema,
        name,
        columns,
        lastColumnId,
        checks,
        keys,
        degree,
        Optional.of(time),
        attributes);
  }

  /**
   * Checks every byte of a segment and its index parts, and that it has, or predates, every column.
   */
  void verify(SegmentVersion version) {
    version.segment().verify();
    columns.forEach(column -> column.in(version.segment()));
    version.indexParts().forEach(IndexPart::verify);
  }

  public List<Integer> columnIds() {
    return columns.stream().map(StoredColumn::id).toList();
  }

  public StoredColumn column(int columnId) {
    return columns.get(columnIds().indexOf(columnId));
  }

  public List<Integer> positionsOf(List<Integer> ids) {
    return ids.stream().map(columnIds()::indexOf).toList();
  }

  public List<String> namesOf(List<Integer> ids) {
    return ids.stream().map(each -> column(each).name()).toList();
  }

  /** Those of all kinds, but for NOT NULL. */
  public List<Constraint> constraints() {
    return Stream.of(checks, keys.uniqueKeys(), keys.foreignKeys())
        .<Constraint>flatMap(List::stream)
        .toList();
  }
}
