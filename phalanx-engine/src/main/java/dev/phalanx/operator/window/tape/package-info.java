/** Stored rows that are found by position, and the small indexes that servers build over them. */
@NullMarked
package dev.phalanx.operator.window.tape;

import org.jspecify.annotations.NullMarked;
