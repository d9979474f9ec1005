package dev.phalanx.session.definition.partition;

import dev.phalanx.sql.tree.PartitionName;
import dev.phalanx.storage.Alteration;
import dev.phalanx.storage.Table;
import org.jspecify.annotations.Nullable;

/** Copies rows into a table that is being altered, as a statement of its own would. */
@FunctionalInterface
public interface Reload {
  /** From the whole of a table as it is committed, or from a part of it. */
  void copy(Table source, @Nullable PartitionName part, Alteration target);
}
