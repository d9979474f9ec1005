/** SELECT, whose rows outlive the command in a cursor. */
@NullMarked
package dev.phalanx.session.command.query;

import org.jspecify.annotations.NullMarked;
