package dev.phalanx.operator.join;

import dev.phalanx.memory.RowStore;

/** One worker's rows for one table, and bounds on their signatures if their keys are packed. */
record BuildRows(RowStore store, long minSignature, long maxSignature) {
  /** Some of these rows. */
  BuildRows part(RowStore subset) {
    return new BuildRows(subset, minSignature, maxSignature);
  }
}
