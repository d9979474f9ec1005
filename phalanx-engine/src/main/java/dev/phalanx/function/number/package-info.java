/** Operators and functions of NUMBER and BINARY_DOUBLE, their range rules, and number formats. */
@NullMarked
package dev.phalanx.function.number;

import org.jspecify.annotations.NullMarked;
