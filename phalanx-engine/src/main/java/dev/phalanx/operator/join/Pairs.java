package dev.phalanx.operator.join;

/** Pairs of a probe row and a table row that may match. */
final class Pairs {
  final int[] probeRows;
  final int[] buildRows;
  int count;

  Pairs(int capacity) {
    probeRows = new int[capacity];
    buildRows = new int[capacity];
  }

  /** Keeps the pairs at these ascending positions. */
  void retain(int[] positions, int kept) {
    for (int i = 0; i < kept; i++) {
      probeRows[i] = probeRows[positions[i]];
      buildRows[i] = buildRows[positions[i]];
    }
    count = kept;
  }
}
