package dev.phalanx.operator.join.table;

import dev.phalanx.memory.WorkArea;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.sort.Ranger;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.PlanNode;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** How the table of some build rows would be laid out, and how much memory that takes. */
public final class TableShape {
  private static final long MAX_ROWS = 1 << 30;

  private final PlanNode.Join node;
  private final long rows;
  private final long textBytes;
  private final Optional<Buckets> buckets;
  private final JoinRows.Format format;
  private final long bytes;
  private final long copiedBytes;

  public TableShape(PlanNode.Join node, JoinKeys keys, List<BuildRows> shares) {
    this.node = node;
    rows = shares.stream().mapToLong(share -> share.store().rows()).sum();
    textBytes = shares.stream().mapToLong(share -> share.store().textBytes()).sum();

    boolean merge = node.method() instanceof JoinMethod.Merge;
    buckets =
        merge
            ? Optional.empty()
            : Optional.of(Buckets.choose(rows, keys, BuildRows.keySpans(shares)));
    format =
        new JoinRows.Format(
            Runner.layout(node.build()),
            storedColumns(keys),
            !buckets.map(Buckets::isDense).orElse(false));
    // Sorting a range takes a copy of it, and one popular key can make a range of the whole.
    copiedBytes = merge ? shares.stream().mapToLong(share -> share.store().valueBytes()).sum() : 0;
    long overhead = merge ? copiedBytes : (long) buckets.orElseThrow().count() * Integer.BYTES;
    bytes =
        rows * (format.rowBytes() + (node.type().tracksBuildMatches() ? 1 : 0))
            + textBytes
            + overhead;
  }

  public long bytes() {
    return bytes;
  }

  public long rows() {
    return rows;
  }

  /** What filling all ranges copies to the heap. */
  public long copiedBytes() {
    return copiedBytes;
  }

  /** Into how many parts the rows must be divided for each part's table to fit; 1 if they fit. */
  public long partsNeeded(long allowance, int batchSize) {
    if (rows <= batchSize && bytes <= WorkArea.SMALL_TABLE_BYTES) {
      return 1;
    }
    long byMemory = Math.ceilDiv(bytes, Math.max(1, allowance));
    long smallest =
        Math.max(Math.ceilDiv(rows, batchSize), Math.ceilDiv(bytes, WorkArea.SMALL_TABLE_BYTES));
    return Math.max(Math.min(byMemory, smallest), Math.ceilDiv(rows, MAX_ROWS));
  }

  /** An empty table. The ranger has sampled the rows if the join merges. */
  public JoinTable allocate(Ranger ranger, WorkArea memory) {
    JoinRows stored = new JoinRows(format, Math.toIntExact(rows), textBytes, memory);
    return buckets
        .<JoinTable>map(hashing -> new HashTable(hashing, stored, memory))
        .orElseGet(() -> new SortedTable(node, stored, ranger));
  }

  /** The columns that are read back: for the output, the residual, or to compare keys. */
  private BitSet storedColumns(JoinKeys keys) {
    BitSet columns = keys.isPacked() ? new BitSet() : keys.columns().asSet();
    node.columns().forEach(columns::set);
    node.residual().ifPresent(residual -> residual.collectInputs(columns));
    return columns.get(0, node.build().output().size());
  }
}
