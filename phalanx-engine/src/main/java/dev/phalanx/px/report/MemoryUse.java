package dev.phalanx.px.report;

/**
 * The memory and TEMP of all of a database's statements.
 *
 * @param largestShare the most that any running statement may count on
 */
public record MemoryUse(
    long budget,
    long largestShare,
    long bytes,
    long peakBytes,
    long tempBytes,
    long peakTempBytes,
    int tempFiles) {}
