/** Rewrites that let several parts of a statement share one result, and keep that small. */
@NullMarked
package dev.phalanx.planner.rewrite.share;

import org.jspecify.annotations.NullMarked;
