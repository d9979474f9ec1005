/** The declaration and the maintenance of partitions. */
@NullMarked
package dev.phalanx.session.definition.partition;

import org.jspecify.annotations.NullMarked;
