package dev.phalanx.px.pool;

/**
 * The servers of a pool now, and since the database opened.
 *
 * @param highWater the most that were busy at once
 * @param sessions how often a server was lent to a statement
 */
public record PoolStatistics(
    int busy, int idle, int highWater, long started, long shutDown, long sessions) {}
