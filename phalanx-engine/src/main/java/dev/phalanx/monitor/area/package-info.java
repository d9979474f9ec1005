/**
 * The SQL area: what is remembered of the statements that have run. A statement's text has a child
 * cursor for each shape of plan, and a child cursor has executions. Start at {@link
 * dev.phalanx.monitor.area.SqlArea}.
 */
@NullMarked
package dev.phalanx.monitor.area;

import org.jspecify.annotations.NullMarked;
