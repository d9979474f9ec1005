/** The statements about users, profiles and privileges. */
@NullMarked
package dev.phalanx.session.command.account;

import org.jspecify.annotations.NullMarked;
