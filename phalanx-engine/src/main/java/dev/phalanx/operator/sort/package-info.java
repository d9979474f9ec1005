/** Sorting: cache-sized runs, their merge, and top-N. */
@NullMarked
package dev.phalanx.operator.sort;

import org.jspecify.annotations.NullMarked;
