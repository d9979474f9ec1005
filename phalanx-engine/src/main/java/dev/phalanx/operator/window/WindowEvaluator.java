package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;

/** Computes one or more functions, block by block. For one thread. */
interface WindowEvaluator {
  /** Puts the results in their columns of the output. They are valid until the next call. */
  void evaluate(TapeBlock block, Batch output);
}
