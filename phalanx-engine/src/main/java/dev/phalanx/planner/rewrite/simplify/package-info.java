/** Rewrites of scalars into cheaper ones, and into the forms that other rewrites look for. */
@NullMarked
package dev.phalanx.planner.rewrite.simplify;

import org.jspecify.annotations.NullMarked;
