/** The views of the system. {@link dev.phalanx.monitor.view.SystemViews} lists them. */
@NullMarked
package dev.phalanx.monitor.view;

import org.jspecify.annotations.NullMarked;
