/**
 * Chooses the representation of every step of an expression, from the ranges proven for its inputs.
 */
@NullMarked
package dev.phalanx.planner.represent;

import org.jspecify.annotations.NullMarked;
