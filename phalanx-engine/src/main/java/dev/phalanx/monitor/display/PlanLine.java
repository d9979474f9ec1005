package dev.phalanx.monitor.display;

import dev.phalanx.plan.Estimate;
import dev.phalanx.plan.Header;

/**
 * One line of a displayed plan.
 *
 * @param id its position in the display, from 0
 * @param node the {@link Header#id} of the operator that it shows. Several lines may show one
 * @param name of the table, queue or join filter; or empty
 * @param access as in {@link Header}, like {@code filter}
 */
public record PlanLine(
    int id,
    int node,
    int depth,
    String operation,
    String name,
    Estimate estimate,
    Placement placement,
    String access,
    String filter) {
  boolean hasPredicate() {
    return !access.isEmpty() || !filter.isEmpty();
  }

  /** Where a line runs: the columns TQ, IN-OUT and PQ Distrib. */
  public record Placement(String queue, String inOut, String distribution) {
    /** In the coordinator, or in a serial plan. */
    static final Placement SERIAL = new Placement("", "", "");
  }
}
