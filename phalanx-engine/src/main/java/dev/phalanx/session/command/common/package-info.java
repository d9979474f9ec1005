/** What all commands share: their contract, and the planning and running of a statement. */
@NullMarked
package dev.phalanx.session.command.common;

import org.jspecify.annotations.NullMarked;
