/** The statement queue, which decides when a parallel statement starts, and on how many servers. */
@NullMarked
package dev.phalanx.px.admission;

import org.jspecify.annotations.NullMarked;
