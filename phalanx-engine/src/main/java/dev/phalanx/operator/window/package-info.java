/** Analytic functions. Start reading at {@link dev.phalanx.operator.window.Window}. */
@NullMarked
package dev.phalanx.operator.window;

import org.jspecify.annotations.NullMarked;
