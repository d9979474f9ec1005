package dev.phalanx.sql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A clause of ALTER TABLE. The checks of one include those written inside its columns. */
public sealed interface Alteration {
  record Add(List<Statement.ColumnDeclaration> columns, List<Statement.Check> checks)
      implements Alteration {}

  record Modify(List<ColumnChange> columns, List<Statement.Check> checks) implements Alteration {}

  record DropColumns(List<Name> columns, boolean cascadeConstraints) implements Alteration {}

  record DropConstraint(Name name) implements Alteration {}

  record RenameColumn(Name column, Name newName) implements Alteration {}

  record Rename(Name newName) implements Alteration {}

  /** What MODIFY says of a column. A part is null if it stays as it is. */
  record ColumnChange(
      Name name,
      @Nullable DeclaredType type,
      @Nullable Boolean nullable,
      @Nullable ColumnSource source) {}
}
