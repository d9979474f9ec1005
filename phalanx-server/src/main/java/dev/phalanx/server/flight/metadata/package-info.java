/** Answers the commands that describe the catalog and the server. */
@NullMarked
package dev.phalanx.server.flight.metadata;

import org.jspecify.annotations.NullMarked;
