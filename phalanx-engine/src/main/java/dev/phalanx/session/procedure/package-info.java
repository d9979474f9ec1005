/**
 * The built-in packages that a block can call. {@link dev.phalanx.session.procedure.Procedures}
 * lists them.
 */
@NullMarked
package dev.phalanx.session.procedure;

import org.jspecify.annotations.NullMarked;
