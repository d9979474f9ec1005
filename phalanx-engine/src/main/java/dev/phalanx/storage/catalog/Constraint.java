package dev.phalanx.storage.catalog;

/** A named rule for the rows of a table. */
public sealed interface Constraint permits CheckConstraint, UniqueKey, ForeignKey {
  String name();

  ConstraintState state();

  Constraint with(String newName, ConstraintState newState);
}
