/** How a session finds the objects that it names, and writes their definitions out. */
@NullMarked
package dev.phalanx.session.object;

import org.jspecify.annotations.NullMarked;
