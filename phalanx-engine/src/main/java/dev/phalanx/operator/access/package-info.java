/** Reaching rows through an index or by ROWID, for a scan or for nested loops. */
@NullMarked
package dev.phalanx.operator.access;

import org.jspecify.annotations.NullMarked;
