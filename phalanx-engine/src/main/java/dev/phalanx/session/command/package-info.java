/**
 * One class for each kind of statement; {@link dev.phalanx.session.command.Command#of} picks it.
 */
@NullMarked
package dev.phalanx.session.command;

import org.jspecify.annotations.NullMarked;
