package dev.phalanx.operator.key;

import dev.phalanx.data.Batch;

/** Chooses a consumer, partition or range for each row. For one thread. */
public interface Router {
  void route(Batch batch, int[] destinations);
}
