/** How a table is divided into partitions, and which of them a row belongs to. */
@NullMarked
package dev.phalanx.storage.partition;

import org.jspecify.annotations.NullMarked;
