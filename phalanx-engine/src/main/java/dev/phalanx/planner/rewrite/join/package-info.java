/** Rewrites that turn one kind of join into another. */
@NullMarked
package dev.phalanx.planner.rewrite.join;

import org.jspecify.annotations.NullMarked;
