/** Schemas, and what they hold beside tables: views, synonyms and sequences. */
@NullMarked
package dev.phalanx.storage.object;

import org.jspecify.annotations.NullMarked;
