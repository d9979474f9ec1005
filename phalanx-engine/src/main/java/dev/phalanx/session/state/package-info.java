/** What commands read and change: the state of a database, and that of one session. */
@NullMarked
package dev.phalanx.session.state;

import org.jspecify.annotations.NullMarked;
