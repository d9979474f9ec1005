package dev.phalanx.operator.window;

import dev.phalanx.operator.window.tape.Marks;
import java.util.BitSet;

/**
 * For each row of a block, the run of rows with equal keys that it is in: a partition, or peers.
 */
final class Runs {
  private final Marks marks;
  private final long[] starts;
  private final long[] ends;
  private final long[] numbers;
  private int loaded = -1;

  /** The marks are at the first row of each run. */
  Runs(Marks marks, int maxRows) {
    this.marks = marks;
    starts = new long[maxRows];
    ends = new long[maxRows];
    numbers = new long[maxRows];
  }

  Marks marks() {
    return marks;
  }

  long[] starts(TapeBlock block) {
    load(block);
    return starts;
  }

  /** The positions just after the runs. */
  long[] ends(TapeBlock block) {
    load(block);
    return ends;
  }

  /** How many runs the tape has before each. */
  long[] numbers(TapeBlock block) {
    load(block);
    return numbers;
  }

  private void load(TapeBlock block) {
    if (loaded == block.number()) {
      return;
    }
    loaded = block.number();
    BitSet firstRows = marks.in(loaded);
    long number = marks.countBeforeBlock(loaded) - (firstRows.get(0) ? 0 : 1);
    long start = marks.position(number);
    for (int row = 0; row < block.count(); number++) {
      int next = firstRows.nextSetBit(row + 1);
      long end = next < 0 ? marks.position(number + 1) : block.first() + next;
      for (int stop = next < 0 ? block.count() : next; row < stop; row++) {
        starts[row] = start;
        ends[row] = end;
        numbers[row] = number;
      }
      start = end;
    }
  }
}
