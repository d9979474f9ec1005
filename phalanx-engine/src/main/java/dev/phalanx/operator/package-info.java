/**
 * The operators. Every server of a statement runs the same plan from the root: an operator runs its
 * inputs, which push their batches to it, and pushes its own to the sink that it was given.
 */
@NullMarked
package dev.phalanx.operator;

import org.jspecify.annotations.NullMarked;
