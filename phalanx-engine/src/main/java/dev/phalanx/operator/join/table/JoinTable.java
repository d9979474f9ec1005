package dev.phalanx.operator.join.table;

import dev.phalanx.data.Batch;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.Router;
import java.util.List;

/**
 * The build rows of a join, arranged so that those which a probe row may match lie side by side.
 *
 * <p>One worker divides the table into ranges, each of which owns a run of rows. Workers then fill
 * different ranges without locks, and after a barrier all may probe.
 */
public sealed interface JoinTable permits HashTable, SortedTable {
  JoinRows rows();

  /** Divides the table into at most that many ranges, and returns their number. */
  int divide(int wantedRanges);

  /** Finds the ranges of build rows. */
  Router router(JoinKeys keys, int maxRows);

  /** Places the rows of some stores, which are all of the range's, from {@code firstRow} on. */
  void fill(int range, int firstRow, List<RowStore> stores, JoinKeys keys, Runner runner);

  /** Whether a probe row is known to have one candidate at most. */
  boolean isUnique();

  /** Whether the rows that a finder finds must still be told apart by their signatures. */
  boolean mixesKeys();

  Finder finder(JoinKeys keys, int maxRows);

  void free();

  /** Searches the table for one worker. */
  interface Finder {
    /**
     * Writes each probe row's run of rows, from {@code starts[i]} up to {@code ends[i]}, and its
     * signature if the table mixes keys. What it writes for unmatchable rows means nothing.
     */
    void find(Batch probe, long[] signatures, int[] starts, int[] ends);
  }
}
