/** Joins and groupings that go partition by partition, and pruning by the keys of a join. */
@NullMarked
package dev.phalanx.planner.physical.partition;

import org.jspecify.annotations.NullMarked;
