package dev.phalanx.operator.join.table;

import dev.phalanx.memory.RowStore;

/** One worker's rows for one table, and bounds on their signatures if their keys are packed. */
public record BuildRows(RowStore store, long minSignature, long maxSignature) {
  /** Some of these rows. */
  public BuildRows part(RowStore subset) {
    return new BuildRows(subset, minSignature, maxSignature);
  }
}
