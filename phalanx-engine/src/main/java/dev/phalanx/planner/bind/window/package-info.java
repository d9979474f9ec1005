/** Analytic functions and ordered aggregates, as expressions over what windows compute. */
@NullMarked
package dev.phalanx.planner.bind.window;

import org.jspecify.annotations.NullMarked;
