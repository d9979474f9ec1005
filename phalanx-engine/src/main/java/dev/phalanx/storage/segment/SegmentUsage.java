package dev.phalanx.storage.segment;

/**
 * The size of one segment of a table.
 *
 * @param rows including the deleted ones
 */
public record SegmentUsage(long id, int rows, int deletedRows, long bytes) {}
