/**
 * Turns a syntax tree into relational algebra: looks names up, gives every value a type, and
 * reduces SQL's many forms to a few. Start at {@link dev.phalanx.planner.bind.Binder}.
 */
@NullMarked
package dev.phalanx.planner.bind;

import org.jspecify.annotations.NullMarked;
