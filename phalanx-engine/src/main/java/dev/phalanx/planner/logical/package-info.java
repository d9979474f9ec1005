/** The relational algebra that the binder produces and rewrites improve. */
@NullMarked
package dev.phalanx.planner.logical;

import org.jspecify.annotations.NullMarked;
