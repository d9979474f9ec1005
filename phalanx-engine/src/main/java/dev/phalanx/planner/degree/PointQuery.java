package dev.phalanx.planner.degree;

import dev.phalanx.plan.PlanNode;

/**
 * Recognises a brief look-up of a few rows. Where zone maps do not help, a large table gives it a
 * computed degree, but the wait behind large statements would be out of all proportion to its time.
 */
public final class PointQuery {
  private static final double MOST_ROWS = 100;
  private static final double MOST_SECONDS = 0.1;

  private PointQuery() {}

  /** The seconds are those of the statement on one server. */
  public static boolean matches(PlanNode root, double seconds) {
    return seconds <= MOST_SECONDS && hasFewRows(root);
  }

  private static boolean hasFewRows(PlanNode node) {
    return node instanceof PlanNode.Scan
        ? node.header().estimate().rows() <= MOST_ROWS
        : node.inputs().stream().allMatch(PointQuery::hasFewRows);
  }
}
