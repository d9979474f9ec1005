/** Indexes: how each segment's part of one is built, and how a table's parts are searched. */
@NullMarked
package dev.phalanx.storage.index;

import org.jspecify.annotations.NullMarked;
