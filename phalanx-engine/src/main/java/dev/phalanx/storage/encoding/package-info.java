/** How values become bytes: bit packing, text compression, dictionaries and sketches. */
@NullMarked
package dev.phalanx.storage.encoding;

import org.jspecify.annotations.NullMarked;
