/** Oracle's typing rules, as ways to build scalars out of operands that are already bound. */
@NullMarked
package dev.phalanx.planner.bind.typing;

import org.jspecify.annotations.NullMarked;
