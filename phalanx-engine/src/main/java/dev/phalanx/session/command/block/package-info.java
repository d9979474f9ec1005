/** Calls of procedures, alone or in an anonymous block. */
@NullMarked
package dev.phalanx.session.command.block;

import org.jspecify.annotations.NullMarked;
