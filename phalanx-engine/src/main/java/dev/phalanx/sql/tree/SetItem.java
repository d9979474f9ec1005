package dev.phalanx.sql.tree;

import java.util.List;

/** An item of the SET clause of UPDATE or MERGE. */
public sealed interface SetItem {
  /** {@code column = value}. */
  record Single(QualifiedName column, Expression value) implements SetItem {}

  /** {@code (a, b) = (SELECT ...)}. */
  record FromQuery(List<QualifiedName> columns, Query query) implements SetItem {}
}
