/** Which tables exist and which segments they have, and the manifest that makes this durable. */
@NullMarked
package dev.phalanx.storage.catalog;

import org.jspecify.annotations.NullMarked;
