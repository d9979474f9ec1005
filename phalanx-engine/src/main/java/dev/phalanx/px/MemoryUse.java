package dev.phalanx.px;

/**
 * The memory and TEMP of all of a database's statements.
 *
 * @param statements how many share the budget now
 */
public record MemoryUse(
    long budget,
    int statements,
    long bytes,
    long peakBytes,
    long tempBytes,
    long peakTempBytes,
    int tempFiles) {}
