/** Writes results as they arrive, for people or for programs. */
@NullMarked
package dev.phalanx.cli.output;

import org.jspecify.annotations.NullMarked;
