/** Finds the parts of a rewritten relation that hints name, and what each hint asks of them. */
@NullMarked
package dev.phalanx.planner.order.steer;

import org.jspecify.annotations.NullMarked;
