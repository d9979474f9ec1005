/** Files as table sources: CSV, read in parallel and converted to the types of its columns. */
@NullMarked
package dev.phalanx.files;

import org.jspecify.annotations.NullMarked;
