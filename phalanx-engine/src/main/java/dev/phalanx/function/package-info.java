/** The built-in functions, as plain static methods, and their registry. */
@NullMarked
package dev.phalanx.function;

import org.jspecify.annotations.NullMarked;
