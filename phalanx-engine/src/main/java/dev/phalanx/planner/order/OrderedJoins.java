package dev.phalanx.planner.order;

import dev.phalanx.planner.logical.Relation;
import java.util.Set;

/**
 * A relation whose joins are to run as they stand.
 *
 * @param buildingLeft by identity, the joins that build on their left input; the rest build on the
 *     right
 * @param rows the estimated rows of the root
 * @param serialSeconds the estimated time of the whole relation on one server
 */
public record OrderedJoins(
    Relation root,
    Set<Relation.Join> buildingLeft,
    double rows,
    double serialSeconds,
    Decisions decisions) {}
