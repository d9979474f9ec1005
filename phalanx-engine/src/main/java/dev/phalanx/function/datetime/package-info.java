/** Operators and functions of DATE and TIMESTAMP, their range rules, and datetime formats. */
@NullMarked
package dev.phalanx.function.datetime;

import org.jspecify.annotations.NullMarked;
