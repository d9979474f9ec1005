/** Chooses a statement's degree of parallelism, and says why. */
@NullMarked
package dev.phalanx.planner.degree;

import org.jspecify.annotations.NullMarked;
