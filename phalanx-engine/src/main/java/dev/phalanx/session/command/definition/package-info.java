/** Statements that define tables, each of which commits by itself. */
@NullMarked
package dev.phalanx.session.command.definition;

import org.jspecify.annotations.NullMarked;
