package dev.phalanx.storage.change;

import dev.phalanx.data.Batch;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.storage.RowWriter;
import dev.phalanx.storage.TableChange;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.partition.LeafTest;
import java.util.BitSet;
import java.util.List;

/** An insertion that names a partition, and refuses rows that belong to any other. */
public record ConfinedInsertion(TableChange insertion, TableDefinition table, BitSet leaves)
    implements TableChange {
  private static final ErrorCode OUTSIDE_PARTITION = new ErrorCode(14401);

  @Override
  public RowWriter open(List<Representation> input, MemoryAccount memory) {
    LeafTest test =
        new LeafTest(
            table.partitioning().orElseThrow(), leaves, level -> table.placer(level, input));
    RowWriter writer = insertion.open(input, memory);
    return new RowWriter() {
      @Override
      public void write(Batch batch) {
        if (!test.holdsAll(batch)) {
          throw OUTSIDE_PARTITION.error(
              "inserted partition key is outside the specified partition of "
                  + table.name()
                  + "; leave out the PARTITION clause");
        }
        writer.write(batch);
      }

      @Override
      public boolean endInput() {
        return writer.endInput();
      }

      @Override
      public void finish() {
        writer.finish();
      }

      @Override
      public void close() {
        writer.close();
      }
    };
  }

  @Override
  public long apply() {
    return insertion.apply();
  }

  @Override
  public void close() {
    insertion.close();
  }
}
