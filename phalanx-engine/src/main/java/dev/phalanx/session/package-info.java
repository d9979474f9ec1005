/** The way into a database: {@link dev.phalanx.session.Database#connect} gives a session. */
@NullMarked
package dev.phalanx.session;

import org.jspecify.annotations.NullMarked;
