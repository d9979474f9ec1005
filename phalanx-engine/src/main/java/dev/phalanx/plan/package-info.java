/** The physical plan: immutable records that are all that planning and execution share. */
@NullMarked
package dev.phalanx.plan;

import org.jspecify.annotations.NullMarked;
