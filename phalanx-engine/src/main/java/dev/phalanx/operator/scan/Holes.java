package dev.phalanx.operator.scan;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;

/**
 * Closes the gaps that a few dropped rows leave in a window, by moving its last rows into them.
 * Decoding every row and moving a few takes half as long as decoding just the selected ones, but it
 * changes their order.
 */
final class Holes {
  /** With fewer rows than this for each hole, it is not worth it. */
  private static final int ROWS_PER_HOLE = 8;

  private final Selection everyRow = new Selection();
  private final int[] holes = new int[Batch.MAX_ROWS / ROWS_PER_HOLE];
  private final int[] fillers = new int[holes.length];
  private int count;

  /** Finds the holes of a selection that is not empty, and returns whether there are just a few. */
  boolean find(Selection rows) {
    int[] offsets = rows.rows();
    int kept = rows.count();
    int span = offsets[kept - 1] + 1;
    if (rows.isDense() || (span - kept) * ROWS_PER_HOLE > span) {
      return false;
    }
    everyRow.selectAll(span);
    count = 0;
    for (int offset = 0; offset < kept; offset++) {
      if (offsets[offset - count] != offset) {
        holes[count] = offset;
        fillers[count] = offsets[kept - 1 - count];
        count++;
      }
    }
    return true;
  }

  /** The rows to decode. */
  Selection everyRow() {
    return everyRow;
  }

  void fill(Column column) {
    for (int lane = 0; lane < column.laneCount(); lane++) {
      long[] values = column.lane(lane);
      for (int i = 0; i < count; i++) {
        values[holes[i]] = values[fillers[i]];
      }
    }
    boolean[] nulls = column.nulls();
    for (int i = 0; column.nullable() && i < count; i++) {
      nulls[holes[i]] = nulls[fillers[i]];
    }
  }
}
