/** Segments: immutable runs of a table's rows, their files, and what is known of their columns. */
@NullMarked
package dev.phalanx.storage.segment;

import org.jspecify.annotations.NullMarked;
