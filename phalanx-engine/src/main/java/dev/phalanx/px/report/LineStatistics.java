package dev.phalanx.px.report;

/**
 * What one process has done for one plan node.
 *
 * @param starts how often it ran the node; for a parallel scan, the granules that it took
 * @param nanos the time spent in the node itself, waits included, and not in its inputs or its sink
 */
public record LineStatistics(int node, String process, long starts, long rows, long nanos) {}
