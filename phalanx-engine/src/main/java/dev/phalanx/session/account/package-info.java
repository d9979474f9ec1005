/** Who may open a session, and what that session may do. */
@NullMarked
package dev.phalanx.session.account;

import org.jspecify.annotations.NullMarked;
