package dev.phalanx.operator.join;

/** From a flag per row to a list of rows. */
final class Flags {
  private Flags() {}

  /** Writes the rows whose flag has that value, and returns their number. */
  static int positionsOf(boolean[] flags, int count, boolean value, int[] positions) {
    int found = 0;
    for (int row = 0; row < count; row++) {
      positions[found] = row;
      found += flags[row] == value ? 1 : 0;
    }
    return found;
  }
}
