/** What sessions and servers are doing and have done: totals, samples, traces and JFR events. */
@NullMarked
package dev.phalanx.monitor.activity;

import org.jspecify.annotations.NullMarked;
