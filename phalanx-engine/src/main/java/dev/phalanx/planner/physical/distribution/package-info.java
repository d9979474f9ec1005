/**
 * How the inputs of a parallel join meet: which ways are possible, which is cheapest under each set
 * of rules, and the queues that each way needs.
 */
@NullMarked
package dev.phalanx.planner.physical.distribution;

import org.jspecify.annotations.NullMarked;
