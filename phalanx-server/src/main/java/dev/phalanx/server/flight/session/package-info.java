/** What is kept for a client: its sessions, their handles and transactions, and running calls. */
@NullMarked
package dev.phalanx.server.flight.session;

import org.jspecify.annotations.NullMarked;
