/** Carries out the commands that run SQL, and the actions. */
@NullMarked
package dev.phalanx.server.flight.command;

import org.jspecify.annotations.NullMarked;
