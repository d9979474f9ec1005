/** What a statement gives back. */
@NullMarked
package dev.phalanx.session.result;

import org.jspecify.annotations.NullMarked;
