/** Chooses how each table is reached: by a full scan, through an index, or by ROWID. */
@NullMarked
package dev.phalanx.planner.access;

import org.jspecify.annotations.NullMarked;
