/** The file in a database's directory that keeps its parameters, and that people edit. */
@NullMarked
package dev.phalanx.runtime.parameter;

import org.jspecify.annotations.NullMarked;
