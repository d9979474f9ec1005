/**
 * The tables that joins probe: their keys, their rows, and how a probe row finds its candidates.
 */
@NullMarked
package dev.phalanx.operator.join.table;

import org.jspecify.annotations.NullMarked;
