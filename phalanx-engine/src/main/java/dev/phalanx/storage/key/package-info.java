/** Keys as bytes that compare as their values do, whatever the representation. */
@NullMarked
package dev.phalanx.storage.key;

import org.jspecify.annotations.NullMarked;
