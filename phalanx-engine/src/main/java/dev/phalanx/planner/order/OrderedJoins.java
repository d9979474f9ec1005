package dev.phalanx.planner.order;

import dev.phalanx.planner.logical.Relation;

/**
 * A relation whose joins are to run as they stand.
 *
 * @param rows the estimated rows of the root
 * @param serialSeconds the estimated time of the whole relation on one server
 */
public record OrderedJoins(Relation root, double rows, double serialSeconds, Decisions decisions) {}
