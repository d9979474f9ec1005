/**
 * One class for each kind of statement; {@link dev.phalanx.session.command.Commands#of} picks it.
 * EXPLAIN is here because it wraps any of the others.
 */
@NullMarked
package dev.phalanx.session.command;

import org.jspecify.annotations.NullMarked;
