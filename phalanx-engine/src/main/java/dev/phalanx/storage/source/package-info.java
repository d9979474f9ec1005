/** Table sources whose rows are not stored. */
@NullMarked
package dev.phalanx.storage.source;

import org.jspecify.annotations.NullMarked;
