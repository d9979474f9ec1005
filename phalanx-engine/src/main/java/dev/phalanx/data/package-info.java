/** Types, their physical representations, columns and batches, the key hash, and coded errors. */
@NullMarked
package dev.phalanx.data;

import org.jspecify.annotations.NullMarked;
