package dev.phalanx.sql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A clause of ALTER TABLE. The constraints of one include those written inside its columns. */
public sealed interface Alteration {
  record Add(List<Statement.ColumnDeclaration> columns, List<ConstraintDeclaration> constraints)
      implements Alteration {}

  record Modify(List<ColumnChange> columns, List<ConstraintDeclaration> constraints)
      implements Alteration {}

  record DropColumns(List<Name> columns, boolean cascadeConstraints) implements Alteration {}

  record DropConstraint(ConstraintDeclaration.Target target, ConstraintDeclaration.Removal removal)
      implements Alteration {}

  record ChangeConstraint(
      ConstraintDeclaration.Target target,
      ConstraintDeclaration.State state,
      ConstraintDeclaration.Removal removal)
      implements Alteration {}

  record RenameConstraint(Name name, Name newName) implements Alteration {}

  record RenameColumn(Name column, Name newName) implements Alteration {}

  record Rename(Name newName) implements Alteration {}

  /** What MODIFY says of a column. A part is null if it stays as it is. */
  record ColumnChange(
      Name name,
      @Nullable DeclaredType type,
      @Nullable Boolean nullable,
      @Nullable ColumnSource source) {}
}
