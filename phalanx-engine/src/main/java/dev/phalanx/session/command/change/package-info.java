/** Statements that change rows, as part of the session's transaction. */
@NullMarked
package dev.phalanx.session.command.change;

import org.jspecify.annotations.NullMarked;
