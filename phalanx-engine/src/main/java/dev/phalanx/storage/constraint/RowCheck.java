package dev.phalanx.storage.constraint;

import dev.phalanx.storage.Snapshot;
import java.util.List;

/** Evaluates CHECK constraints, which storage cannot, on the rows that ON DELETE SET NULL makes. */
public interface RowCheck {
  /**
   * Fails if a row violates a check that reads one of the columns.
   *
   * @param rows has one table, with just those rows
   */
  void require(Snapshot rows, List<String> changedColumns);
}
