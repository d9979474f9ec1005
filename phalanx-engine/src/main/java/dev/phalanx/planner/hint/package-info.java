/** Gives hints their meaning, finds what they name, and keeps track of what becomes of each. */
@NullMarked
package dev.phalanx.planner.hint;

import org.jspecify.annotations.NullMarked;
