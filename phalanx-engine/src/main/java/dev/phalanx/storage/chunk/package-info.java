/** Chunks, each one column of one row group: how they are written, and read window by window. */
@NullMarked
package dev.phalanx.storage.chunk;

import org.jspecify.annotations.NullMarked;
