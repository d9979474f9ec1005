/**
 * The plan display. A plan becomes an {@link dev.phalanx.monitor.display.ExplainedPlan}, a list of
 * lines, and only then text.
 */
@NullMarked
package dev.phalanx.monitor.display;

import org.jspecify.annotations.NullMarked;
