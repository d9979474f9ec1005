package dev.phalanx.planner.logical;

import dev.phalanx.data.SqlType;
import org.jspecify.annotations.Nullable;

/**
 * A column of a relation. Exactly one relation in a statement defines it, and it is referred to by
 * that identity rather than by position, so that moving an operator never renumbers anything.
 *
 * @param label how plans show it, such as {@code "T"."ID"}
 */
public record Attribute(int id, String label, SqlType type) {
  public Scalar.Reference reference() {
    return new Scalar.Reference(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Attribute that && id == that.id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
