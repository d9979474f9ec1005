/** Turns the hints of a bound statement into requests, and says what is wrong with the others. */
@NullMarked
package dev.phalanx.planner.hint.read;

import org.jspecify.annotations.NullMarked;
