package dev.phalanx.operator.join;

import dev.phalanx.operator.Sink;

/** One worker's rows of a join's input: those of a plan node, or some that it has stored. */
interface RowSource {
  void pushTo(Sink sink);
}
