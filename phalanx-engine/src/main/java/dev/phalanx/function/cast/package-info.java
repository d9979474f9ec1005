/** Conversions between types: CAST, implicit conversion, and assignment to a column. */
@NullMarked
package dev.phalanx.function.cast;

import org.jspecify.annotations.NullMarked;
