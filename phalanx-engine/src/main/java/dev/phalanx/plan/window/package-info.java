/** Analytic functions and their frames, as both relations and plan nodes hold them. */
@NullMarked
package dev.phalanx.plan.window;

import org.jspecify.annotations.NullMarked;
