package dev.phalanx.px.report;

/** A decision that a statement made while it ran, most of them at the plan node with some id. */
public sealed interface Adaptation {
  /** Too few servers were left, so the statement ran at a lower degree than its plan's. */
  record Downgraded(int requestedDegree, int degree) implements Adaptation {}

  /**
   * A statistics collector measured a build side, and so chose for its hybrid queues or its
   * adaptive join.
   */
  record Resolved(int node, long rows, long bytes, boolean isSmall) implements Adaptation {}

  /** A send found NULL or popular keys, and spread that many rows round robin. */
  record Spread(int node, long rows) implements Adaptation {}
}
