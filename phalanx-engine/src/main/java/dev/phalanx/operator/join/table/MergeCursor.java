package dev.phalanx.operator.join.table;

import dev.phalanx.data.Batch;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.sort.RowOrder;
import java.util.List;

/**
 * A position in a {@link SortedTable} that follows the probe rows' keys. It gallops from where it
 * was, so sorted probe rows cost a comparison or two each, and any others a binary search.
 */
final class MergeCursor {
  private final RowOrder order;
  private final KeyColumns probeKeys;
  private final Table table;
  private final boolean passesEqual;
  private final long[] prefixes;
  private final int[] oneRow = new int[1];
  private int position;

  /** The sorted rows, which of their columns are keys, and room for one row of those. */
  record Table(JoinRows rows, List<Integer> keyColumns, Batch oneKey) {
    Batch readKey(int[] row) {
      for (int key = 0; key < oneKey.width(); key++) {
        rows.read(keyColumns.get(key), row, 1, oneKey.column(key));
      }
      return oneKey;
    }
  }

  /**
   * It stops at the first row that is not below the key, or the first above it if it passes equals.
   */
  MergeCursor(RowOrder order, KeyColumns probeKeys, Table table, boolean passesEqual, int maxRows) {
    this.order = order;
    this.probeKeys = probeKeys;
    this.table = table;
    this.passesEqual = passesEqual;
    prefixes = new long[maxRows];
  }

  void advance(Batch probe, int[] positions) {
    Batch keys = probeKeys.of(probe);
    order.prefixes(keys, prefixes);
    for (int row = 0; row < keys.count(); row++) {
      position = seek(keys, row);
      positions[row] = position;
    }
  }

  private int seek(Batch keys, int row) {
    int size = table.rows().size();
    long low = position;
    long high = position;
    for (long step = 1; high < size && passes((int) high, keys, row); step *= 2) {
      low = high + 1;
      high = Math.min(size, high + step);
    }
    if (high == position) {
      for (long step = 1; low > 0 && !passes((int) low - 1, keys, row); step *= 2) {
        high = low - 1;
        low = Math.max(0, low - step);
      }
    }
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (passes((int) middle, keys, row)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return (int) low;
  }

  private boolean passes(int tableRow, Batch keys, int row) {
    long prefix = table.rows().signature(tableRow);
    int comparison = Long.compare(prefix, prefixes[row]);
    if (comparison == 0 && !order.isDecidedByPrefix()) {
      oneRow[0] = tableRow;
      comparison = order.compare(prefix, table.readKey(oneRow), 0, prefix, keys, row);
    }
    return comparison < 0 || (comparison == 0 && passesEqual);
  }
}
