/** Statements that control the transaction, the session and the system. */
@NullMarked
package dev.phalanx.session.command.control;

import org.jspecify.annotations.NullMarked;
