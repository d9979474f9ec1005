/** Kernels on the keys of joins, groupings and queues. */
@NullMarked
package dev.phalanx.operator.key;

import org.jspecify.annotations.NullMarked;
