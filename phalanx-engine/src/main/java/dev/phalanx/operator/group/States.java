package dev.phalanx.operator.group;

import dev.phalanx.data.TextColumn;

/** Aggregate states that lie side by side in one array. */
interface States {
  long[] states();

  /** Holds the bytes that states point to. */
  TextColumn heap();
}
