/** Chooses the order of joins, and the side of each that builds the hash table. */
@NullMarked
package dev.phalanx.planner.order;

import org.jspecify.annotations.NullMarked;
