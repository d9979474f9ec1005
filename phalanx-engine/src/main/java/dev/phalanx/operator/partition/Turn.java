package dev.phalanx.operator.partition;

import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.join.filter.JoinFilter;
import dev.phalanx.plan.PlanNode;
import java.util.Map;
import java.util.Optional;

/**
 * One server's run of a partition-wise subplan, for one place.
 *
 * @param sent the rows that came through the subplan's queue for this place, if it has one
 * @param joinFilters those of this run's joins, which hold for no other run
 */
public record Turn(
    PlanNode.PartitionWise node,
    int place,
    Optional<RowStore> sent,
    Map<Integer, JoinFilter> joinFilters) {}
