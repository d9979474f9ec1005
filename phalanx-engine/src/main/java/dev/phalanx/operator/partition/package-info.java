/** Reading only some partitions, and working through them one at a time. */
@NullMarked
package dev.phalanx.operator.partition;

import org.jspecify.annotations.NullMarked;
