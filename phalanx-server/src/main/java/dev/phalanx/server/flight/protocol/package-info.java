/** What crosses the wire: commands, uploaded rows, record batches and errors. */
@NullMarked
package dev.phalanx.server.flight.protocol;

import org.jspecify.annotations.NullMarked;
