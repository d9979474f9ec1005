/**
 * Plan nodes under construction: what is known of their rows, where those are, and how to move
 * them.
 */
@NullMarked
package dev.phalanx.planner.physical.assembly;

import org.jspecify.annotations.NullMarked;
