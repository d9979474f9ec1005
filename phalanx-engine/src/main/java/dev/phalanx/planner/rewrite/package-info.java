/**
 * Rewrites that need no estimates, because they never make a plan worse or because execution
 * depends on them. {@link dev.phalanx.planner.rewrite.Rewriter} gives their order.
 */
@NullMarked
package dev.phalanx.planner.rewrite;

import org.jspecify.annotations.NullMarked;
