package dev.phalanx.storage.segment;

/**
 * The size of one segment of a table.
 *
 * @param rows including the deleted ones
 * @param inline whether it is kept in the manifest instead of a file of its own
 */
public record SegmentUsage(long id, int rows, int deletedRows, long bytes, boolean inline) {}
