package dev.phalanx.px;

/** The memory of one plan node over all its processes: what it holds now, and the most it held. */
public record LineMemory(long bytes, long peakBytes) {}
