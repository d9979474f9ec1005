package dev.phalanx.operator.join;

import java.util.BitSet;

/**
 * Which of one worker's stored probe rows have matched in earlier blocks of the build side. The
 * rows are replayed in the same order for each block.
 */
final class EarlierMatches {
  private final BitSet matched = new BitSet();
  private int position;
  private boolean isLastBlock;

  void startBlock(boolean last) {
    position = 0;
    isLastBlock = last;
  }

  /** Joins the next rows' flags with what is known of them, and returns whether they are final. */
  boolean combine(boolean[] flags, int count) {
    for (int row = 0; row < count; row++) {
      flags[row] |= matched.get(position + row);
      matched.set(position + row, flags[row]);
    }
    position = Math.addExact(position, count);
    return isLastBlock;
  }
}
