/** What binding does with views and sequences. */
@NullMarked
package dev.phalanx.planner.bind.object;

import org.jspecify.annotations.NullMarked;
