/** Operators and functions of intervals, which are held as numbers of months or of seconds. */
@NullMarked
package dev.phalanx.function.interval;

import org.jspecify.annotations.NullMarked;
