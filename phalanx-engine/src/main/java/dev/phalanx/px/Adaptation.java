package dev.phalanx.px;

/** A decision that a statement made while it ran. */
public sealed interface Adaptation {
  /** The id of the plan node that made it. */
  int node();

  /** A statistics collector measured a build side, and so chose for its hybrid queues. */
  record Resolved(int node, long rows, long bytes, boolean broadcast) implements Adaptation {}

  /** A send found NULL or popular keys, and spread that many rows round robin. */
  record Spread(int node, long rows) implements Adaptation {}
}
