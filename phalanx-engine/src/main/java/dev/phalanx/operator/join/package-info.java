/** Joins: one table per join, built and probed by all workers together. */
@NullMarked
package dev.phalanx.operator.join;

import org.jspecify.annotations.NullMarked;
