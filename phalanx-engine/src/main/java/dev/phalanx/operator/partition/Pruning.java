package dev.phalanx.operator.partition;

import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.partition.Pruner;
import dev.phalanx.storage.ColumnBound;
import dev.phalanx.storage.Granule;
import dev.phalanx.storage.partition.Division;
import dev.phalanx.storage.partition.Level;
import dev.phalanx.storage.partition.Partitioning;
import dev.phalanx.storage.partition.Placer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What the joins above one scan have found out about the partitions that it needs. A join's build
 * side is complete before its probe side starts, so the scan never waits for this.
 */
public final class Pruning {
  /** By the id of the filter. */
  private final Map<Integer, Wanted> wanted = new HashMap<>();

  private record Wanted(Level level, BitSet places) {}

  /** Passes a join's build rows on, and notes their places. */
  public static void run(Runner runner, PlanNode.PartitionFilter node, Sink sink) {
    Placer placer = new Placer(node.division(), node.columns(), node.output());
    int[] places = new int[runner.batchSize()];
    BitSet seen = new BitSet();
    runner.run(
        node.input(),
        batch -> {
          placer.place(batch, places);
          for (int row = 0; row < batch.count(); row++) {
            if (places[row] != Division.NOWHERE) {
              seen.set(places[row]);
            }
          }
          return sink.push(batch);
        });
    runner.instance().pruningOf(node.scan()).add(node, seen);
  }

  /**
   * The scan's granules, of only the partitions that its conditions, its joins and its turn leave.
   */
  public static List<Granule> granules(
      PlanNode.Scan scan, Runner runner, List<ColumnBound> bounds) {
    int servers = runner.worker().peers();
    Optional<Pruner> pruner = Pruner.of(scan);
    if (pruner.isEmpty()) {
      return scan.source().granules(servers, bounds);
    }
    Partitioning partitioning = pruner.get().table().partitioning();
    BitSet leaves = pruner.get().leaves(runner.context().arguments());
    runner.instance().pruningOf(scan.header().id()).narrow(leaves, partitioning);
    runner
        .turn()
        .ifPresent(turn ->
            leaves.and(
                partitioning.leavesAt(
                    turn.place(),
                    Objects.requireNonNull(turn.node().scans().get(scan.header().id())))));
    return pruner.get().table().granules(leaves, servers, bounds);
  }

  private synchronized void add(PlanNode.PartitionFilter filter, BitSet places) {
    wanted
        .computeIfAbsent(filter.header().id(), _ -> new Wanted(filter.level(), new BitSet()))
        .places()
        .or(places);
  }

  private synchronized void narrow(BitSet leaves, Partitioning partitioning) {
    for (Wanted each : wanted.values()) {
      for (int leaf = leaves.nextSetBit(0); leaf >= 0; leaf = leaves.nextSetBit(leaf + 1)) {
        leaves.set(leaf, each.places().get(partitioning.placeOf(leaf, each.level())));
      }
    }
  }
}
