/** Grouping and aggregation. */
@NullMarked
package dev.phalanx.operator.group;

import org.jspecify.annotations.NullMarked;
