package dev.phalanx.operator.group;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.PartitionedStore;
import dev.phalanx.memory.RowStore;
import dev.phalanx.memory.SpillFile;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.KeySignature;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The rows seen so far, for a recursion that must tell which of each level's rows are new. They are
 * kept in a group table while that fits. From then on they are stored in partitions, and each level
 * loads, one at a time, those that it has rows for. For one thread at a time.
 */
public final class DistinctRows {
  private static final int PARTITION_BITS = 7;

  /** The table is on the heap, which may be much smaller than the budget. */
  private static final long MAX_BYTES = 64 << 20;

  private final List<Representation> layout;
  private final int maxRows;
  private final WorkArea memory;
  private final KeySignature signature;
  private final GroupTable table;
  private final Batch chosen;
  private final long[] signatures;
  private final int[] positions;
  private final List<RowStore> partitions = new ArrayList<>();
  private long charged;

  public DistinctRows(List<Representation> layout, int maxRows, WorkArea memory) {
    this.layout = layout;
    this.maxRows = maxRows;
    this.memory = memory;
    signature = new KeySignature(layout, maxRows);
    table =
        new GroupTable(layout, 0, new GroupTable.Lookup(signature.isExact(), 0), maxRows, memory);
    chosen = Batch.create(layout, maxRows);
    signatures = new long[maxRows];
    positions = new int[maxRows];
  }

  /** Passes on the rows that have not been seen before, and frees the stores. */
  public void add(List<RowStore> stores, Runner runner, Consumer<Batch> unseen) {
    PartitionedStore deferred = null;
    for (RowStore store : stores) {
      for (RowStore.Reader reader = store.read(maxRows); reader.next(); ) {
        runner.worker().checkpoint();
        if (partitions.isEmpty() && !fits()) {
          PartitionedStore divided = newPartitions();
          drain(batch -> divide(batch, divided));
          partitions.addAll(divided.finish());
        }
        if (partitions.isEmpty()) {
          insert(reader.batch(), unseen);
        } else {
          deferred = deferred == null ? newPartitions() : deferred;
          divide(reader.batch(), deferred);
        }
      }
      store.free();
    }
    if (deferred != null) {
      addByPartition(deferred.finish(), runner, unseen);
    }
  }

  public void free() {
    partitions.forEach(RowStore::free);
    memory.release(charged);
  }

  private void addByPartition(List<RowStore> rows, Runner runner, Consumer<Batch> unseen) {
    for (int part = 0; part < rows.size(); part++) {
      if (rows.get(part).rows() > 0) {
        runner.emitAndFree(partitions.get(part), batch -> insert(batch, _ -> {}));
        runner.emit(rows.get(part), batch -> insert(batch, unseen));
        partitions.set(part, new RowStore(layout, memory));
        drain(partitions.get(part)::append);
      }
      rows.get(part).free();
    }
  }

  private boolean fits() {
    long bytes = table.bytes();
    boolean fits =
        bytes <= Math.min(MAX_BYTES, memory.tableAllowance() + charged)
            && memory.tryReserve(bytes - charged);
    charged = fits ? bytes : charged;
    return fits;
  }

  private boolean insert(Batch batch, Consumer<Batch> unseen) {
    int firstNew = table.size();
    sign(batch);
    table.findOrAdd(batch, signatures, positions);
    emitFrom(firstNew, unseen);
    return true;
  }

  private void drain(Consumer<Batch> target) {
    emitFrom(0, target);
    table.clear(0);
  }

  private void emitFrom(int firstGroup, Consumer<Batch> target) {
    for (int first = firstGroup; first < table.size(); first += maxRows) {
      chosen.clear();
      chosen.append(table.keys(), first, Math.min(maxRows, table.size() - first));
      target.accept(chosen);
    }
  }

  private PartitionedStore newPartitions() {
    return new PartitionedStore(layout, 1 << PARTITION_BITS, maxRows, new SpillFile(memory));
  }

  private void divide(Batch batch, PartitionedStore target) {
    sign(batch);
    for (int row = 0; row < batch.count(); row++) {
      positions[row] = (int) (signatures[row] >>> (Long.SIZE - PARTITION_BITS));
    }
    target.append(batch, positions);
  }

  private void sign(Batch batch) {
    signature.compute(batch, signatures);
    KeySignature.scramble(signatures, batch.count());
  }
}
