package dev.phalanx.operator.join;

import dev.phalanx.data.Representation;
import dev.phalanx.memory.PartitionedStore;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.Router;
import java.util.List;

/** Divides a stream of rows among stores. */
final class Partitioning {
  private Partitioning() {}

  /** Returns the stores, which the caller must free. */
  static List<RowStore> divide(
      RowSource rows, List<Representation> layout, int parts, Router router, Runner runner) {
    PartitionedStore stores =
        new PartitionedStore(layout, parts, runner.batchSize(), runner.memory());
    int[] places = new int[runner.batchSize()];
    rows.pushTo(batch -> {
      router.route(batch, places);
      stores.append(batch, places);
      return true;
    });
    return stores.finish();
  }
}
