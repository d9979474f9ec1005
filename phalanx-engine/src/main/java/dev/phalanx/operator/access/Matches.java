package dev.phalanx.operator.access;

/** Pairs of an outer and an inner row, by their positions in two batches. */
final class Matches {
  final int[] outerRows;
  final int[] innerRows;
  int count;

  Matches(int capacity) {
    outerRows = new int[capacity];
    innerRows = new int[capacity];
  }

  /** Keeps the pairs at these ascending positions. */
  void retain(int[] positions, int kept) {
    for (int i = 0; i < kept; i++) {
      outerRows[i] = outerRows[positions[i]];
      innerRows[i] = innerRows[positions[i]];
    }
    count = kept;
  }
}
