package dev.phalanx.storage.partition;

import dev.phalanx.data.Batch;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Tells whether rows would lie in some leaves of a table. For one thread. */
public final class LeafTest {
  private final Partitioning partitioning;
  private final BitSet leaves;
  private final List<Placer> placers;
  private final int[] places = new int[Batch.MAX_ROWS];

  /** The leaves are one, or all those of one partition. There is a placer for each level. */
  public LeafTest(Partitioning partitioning, BitSet leaves, Function<Level, Placer> placers) {
    this.partitioning = partitioning;
    this.leaves = leaves;
    this.placers =
        partitioning.levels().stream()
            .limit(leaves.cardinality() == 1 ? 2 : 1)
            .map(placers)
            .toList();
  }

  public boolean holdsAll(Batch batch) {
    int strays = 0;
    for (int level = 0; level < placers.size(); level++) {
      int wanted = partitioning.placeOf(leaves.nextSetBit(0), partitioning.levels().get(level));
      placers.get(level).place(batch, places);
      for (int row = 0; row < batch.count(); row++) {
        strays |= places[row] ^ wanted;
      }
    }
    return strays == 0;
  }
}
