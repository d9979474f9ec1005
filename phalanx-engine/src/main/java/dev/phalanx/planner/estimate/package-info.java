/**
 * Guesses how many rows each relation has, what their values look like, and what work on them
 * costs. Guesses choose among correct plans; no answer depends on one.
 */
@NullMarked
package dev.phalanx.planner.estimate;

import org.jspecify.annotations.NullMarked;
