package dev.phalanx.px.report;

import dev.phalanx.memory.WorkArea;

/**
 * The memory and TEMP of one plan node over all its processes: what it holds, and the most it held.
 */
public record LineMemory(long bytes, long peakBytes, long tempBytes, long peakTempBytes) {
  public static final LineMemory NONE = new LineMemory(0, 0, 0, 0);

  public static LineMemory of(WorkArea area) {
    return new LineMemory(
        area.heldBytes().current(),
        area.heldBytes().peak(),
        area.tempBytes().current(),
        area.tempBytes().peak());
  }

  public LineMemory plus(LineMemory other) {
    return new LineMemory(
        bytes + other.bytes,
        peakBytes + other.peakBytes,
        tempBytes + other.tempBytes,
        peakTempBytes + other.peakTempBytes);
  }
}
