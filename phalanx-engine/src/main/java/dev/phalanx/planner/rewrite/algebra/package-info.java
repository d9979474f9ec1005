/** Ways to build, copy and question relations and scalars, which several rewrites share. */
@NullMarked
package dev.phalanx.planner.rewrite.algebra;

import org.jspecify.annotations.NullMarked;
