/** The states of aggregates, and the functions that lead into and out of them. */
@NullMarked
package dev.phalanx.function.aggregate;

import org.jspecify.annotations.NullMarked;
