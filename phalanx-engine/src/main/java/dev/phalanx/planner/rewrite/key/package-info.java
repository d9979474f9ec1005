/** Rewrites that rest on the keys which tables are proven to have. */
@NullMarked
package dev.phalanx.planner.rewrite.key;

import org.jspecify.annotations.NullMarked;
