/**
 * Lowers ordered relations to plan nodes, and places table queues wherever an operator needs its
 * rows elsewhere than they are. A serial plan is the case in which all rows are in one place.
 */
@NullMarked
package dev.phalanx.planner.physical;

import org.jspecify.annotations.NullMarked;
