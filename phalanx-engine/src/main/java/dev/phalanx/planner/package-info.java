/**
 * Turns statements into plans: bind, rewrite, estimate, order joins, choose a degree, distribute.
 */
@NullMarked
package dev.phalanx.planner;

import org.jspecify.annotations.NullMarked;
