/** Tables on disk: segments, statistics, the catalog, snapshots and transactions. */
@NullMarked
package dev.phalanx.storage;

import org.jspecify.annotations.NullMarked;
