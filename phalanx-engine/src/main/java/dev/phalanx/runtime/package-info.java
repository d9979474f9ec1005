/** What a running statement is given: parameters, its context, cancellation and file access. */
@NullMarked
package dev.phalanx.runtime;

import org.jspecify.annotations.NullMarked;
