/** Users and profiles, as the catalog keeps them. */
@NullMarked
package dev.phalanx.storage.account;

import org.jspecify.annotations.NullMarked;
