/** Turns the expressions of the syntax tree into typed scalars. */
@NullMarked
package dev.phalanx.planner.bind.expression;

import org.jspecify.annotations.NullMarked;
