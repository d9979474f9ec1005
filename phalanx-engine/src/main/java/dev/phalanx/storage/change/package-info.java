/** Collects what the servers of one statement insert, delete or update, until it is applied. */
@NullMarked
package dev.phalanx.storage.change;

import org.jspecify.annotations.NullMarked;
