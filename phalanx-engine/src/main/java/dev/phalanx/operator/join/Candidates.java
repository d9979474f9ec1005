package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.operator.join.table.JoinKeys;
import dev.phalanx.operator.join.table.JoinRows;
import dev.phalanx.operator.join.table.JoinTable;

/**
 * Finds, for a batch of probe rows, the table rows that they may match. Each step is a short loop
 * over the whole batch, so that the processor has many cache misses in flight at once.
 */
final class Candidates {
  private static final int NONE = -1;

  private final JoinTable table;
  private final JoinKeys keys;
  private final JoinTable.Finder finder;
  private final long[] signatures;
  private final boolean[] unmatchable;

  /** For each probe row, the rows of its bucket that are yet to be looked at. */
  private final int[] starts;

  private final int[] ends;
  private final int[] firstMatch;
  private final int[] searching;
  private final int[] rowsToTry;
  private final long[] found;
  private int count;
  private int resumeAt;

  Candidates(JoinTable table, JoinKeys keys, int maxRows) {
    this.table = table;
    this.keys = keys;
    finder = table.finder(keys, maxRows);
    signatures = new long[maxRows];
    unmatchable = new boolean[maxRows];
    starts = new int[maxRows];
    ends = new int[maxRows];
    firstMatch = new int[maxRows];
    searching = new int[maxRows];
    rowsToTry = new int[maxRows];
    found = new long[maxRows];
  }

  void start(Batch probe) {
    count = probe.count();
    resumeAt = 0;
    finder.find(probe, signatures, starts, ends);
    if (keys.findUnmatchable(probe, unmatchable)) {
      for (int row = 0; row < count; row++) {
        ends[row] &= unmatchable[row] ? 0 : -1;
      }
    }
  }

  /** Whether the probe row has a NULL in its key. */
  boolean isUnmatchable(int probeRow) {
    return unmatchable[probeRow];
  }

  /** Takes each probe row's first candidate, in the order of the probe rows. */
  void takeFirst(Pairs pairs) {
    if (!table.mixesKeys()) {
      for (int row = 0; row < count; row++) {
        int start = starts[row]++;
        firstMatch[row] = start | ~((start - ends[row]) >> 31);
      }
    } else {
      searchBuckets();
    }
    int taken = 0;
    for (int row = 0; row < count; row++) {
      pairs.probeRows[taken] = row;
      pairs.buildRows[taken] = firstMatch[row];
      taken += ~firstMatch[row] >>> 31;
    }
    pairs.count = taken;
  }

  /** Gives up the probe row's other candidates. */
  void dismiss(int probeRow) {
    ends[probeRow] = 0;
  }

  /** Takes as many of the remaining candidates as fit, and returns whether there were any. */
  boolean takeMore(Pairs pairs) {
    boolean allMatch = !table.mixesKeys();
    JoinRows rows = table.rows();
    int capacity = pairs.probeRows.length;
    int taken = 0;
    for (; resumeAt < count; resumeAt++) {
      int probeRow = resumeAt;
      int row = starts[probeRow];
      for (int end = ends[probeRow]; row < end && taken < capacity; row++) {
        pairs.probeRows[taken] = probeRow;
        pairs.buildRows[taken] = row;
        taken += allMatch || rows.signature(row) == signatures[probeRow] ? 1 : 0;
      }
      starts[probeRow] = row;
      if (taken == capacity) {
        break;
      }
    }
    pairs.count = taken;
    return taken > 0;
  }

  /** In rounds, each trying one more row of every bucket whose search is still open. */
  private void searchBuckets() {
    int open = 0;
    for (int row = 0; row < count; row++) {
      firstMatch[row] = NONE;
      searching[open] = row;
      rowsToTry[open] = starts[row];
      open += (starts[row] - ends[row]) >>> 31;
    }
    while (open > 0) {
      table.rows().readSignatures(rowsToTry, open, found);
      open = compareRound(open);
    }
  }

  /** Records the round's matches, and returns how many searches go on. It has no branch. */
  private int compareRound(int open) {
    int stillOpen = 0;
    for (int i = 0; i < open; i++) {
      int probeRow = searching[i];
      int tried = rowsToTry[i];
      long difference = found[i] ^ signatures[probeRow];
      int differs = (int) ((difference | -difference) >> 63);
      firstMatch[probeRow] = tried | differs;
      starts[probeRow] = tried + 1;
      searching[stillOpen] = probeRow;
      rowsToTry[stillOpen] = tried + 1;
      stillOpen += (differs & (tried + 1 - ends[probeRow])) >>> 31;
    }
    return stillOpen;
  }
}
