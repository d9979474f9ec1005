/** Which partitions a scan has to read. */
@NullMarked
package dev.phalanx.plan.partition;

import org.jspecify.annotations.NullMarked;
