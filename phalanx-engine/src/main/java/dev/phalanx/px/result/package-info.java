/** A statement's rows on their way to its client. */
@NullMarked
package dev.phalanx.px.result;

import org.jspecify.annotations.NullMarked;
