/** The memory budget, and the pooled off-heap pages that work areas are made of. */
@NullMarked
package dev.phalanx.memory;

import org.jspecify.annotations.NullMarked;
