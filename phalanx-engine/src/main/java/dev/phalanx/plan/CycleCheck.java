package dev.phalanx.plan;

import java.util.List;

/**
 * Looks for rows whose keys equal those of an ancestor. Each row gets a trail, which stands for its
 * own keys and all its ancestors'.
 *
 * @param parentTrail the column with the trail of the row's parent; NULL in a root
 * @param marks whether such a row is marked, in a column after the trail, or is an error
 */
public record CycleCheck(List<Integer> keys, int parentTrail, boolean marks) {}
