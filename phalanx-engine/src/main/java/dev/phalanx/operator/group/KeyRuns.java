package dev.phalanx.operator.group;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import java.util.List;

/**
 * Finds the runs of equal keys in a batch. Where the input is clustered, as the lines of an order
 * are, only the first row of each run has to be looked up. For one thread.
 */
final class KeyRuns {
  /** After a batch whose runs were too short to pay, so many are not examined. */
  private static final int BATCHES_OF_REST = 64;

  private final Batch heads;
  private final int[] firstRows;
  private final int[] runOfRow;
  private final int[] groupOfRun;
  private int resting;

  KeyRuns(List<Representation> keyLayout, int maxRows) {
    heads = Batch.create(keyLayout, 0);
    firstRows = new int[maxRows];
    runOfRow = new int[maxRows];
    groupOfRun = new int[maxRows];
  }

  /**
   * The keys to look up: one per run, whose signatures then move to the front, or else all. The
   * signatures are exact.
   */
  Batch collapse(Batch keys, long[] signatures) {
    if (resting > 0) {
      resting--;
      return keys;
    }
    int runs = findRuns(signatures, keys.count());
    if (runs > keys.count() / 2) {
      resting = BATCHES_OF_REST;
      return keys;
    }
    for (int run = 0; run < runs; run++) {
      signatures[run] = signatures[firstRows[run]];
    }
    heads.ensureCapacity(runs);
    heads.select(keys, firstRows, runs);
    return heads;
  }

  /** Turns the groups of the runs, at the front of the array, into those of all the rows. */
  void expand(int[] groups, int rows) {
    System.arraycopy(groups, 0, groupOfRun, 0, heads.count());
    for (int row = 0; row < rows; row++) {
      groups[row] = groupOfRun[runOfRow[row]];
    }
  }

  private int findRuns(long[] signatures, int count) {
    int runs = 0;
    long previous = ~signatures[0];
    for (int row = 0; row < count; row++) {
      long difference = signatures[row] ^ previous;
      previous = signatures[row];
      firstRows[runs] = row;
      runs += (int) ((difference | -difference) >>> 63);
      runOfRow[row] = runs - 1;
    }
    return runs;
  }
}
