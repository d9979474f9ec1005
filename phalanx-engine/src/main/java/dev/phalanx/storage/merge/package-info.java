/** Which segments are worth rewriting, and how the result replaces them. */
@NullMarked
package dev.phalanx.storage.merge;

import org.jspecify.annotations.NullMarked;
