package dev.phalanx.planner.physical.distribution;

import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.Routing;
import dev.phalanx.planner.physical.partition.Alignment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The distributions in which each server joins whole partitions by itself: both inputs are
 * partitioned alike on the key, or one is and the other is sent to match.
 */
final class PartitionWiseJoins {
  private PartitionWiseJoins() {}

  /** NOT IN depends on whether any build row at all has a NULL key. */
  static boolean allows(JoinRequest join) {
    return join.type() != JoinType.NULL_AWARE_ANTI && join.type() != JoinType.NULL_AWARE_MARK;
  }

  /** The ways in which both inputs are partitioned alike. */
  static List<Alignment> full(JoinRequest join) {
    List<Alignment> both = new ArrayList<>();
    for (Alignment build : onKeys(join, join.build())) {
      for (Alignment probe : onKeys(join, join.probe())) {
        if (build.division().equals(probe.division()) && areJoined(join, build, probe)) {
          both.add(build.and(probe));
        }
      }
    }
    return both;
  }

  /** The ways in which an input is partitioned by some of the join's keys. */
  static List<Alignment> onKeys(JoinRequest join, JoinInput input) {
    List<Alignment> all = Alignment.of(input.plan().node());
    if (all.isEmpty()
        || !allows(join)
        || input.isSerial()
        || input.plan().node().firstQueue().isPresent()) {
      return List.of();
    }
    return all.stream().filter(each -> keyColumns(input).containsAll(each.columns())).toList();
  }

  /** The first that keeps all servers busy, or else the first. */
  static Alignment best(List<Alignment> possible, int degree) {
    return possible.stream()
        .filter(each -> each.isEven(degree))
        .findFirst()
        .orElseGet(possible::getFirst);
  }

  /** How to send the other input to where the aligned one is read. */
  static Routing following(JoinInput aligned, Alignment alignment, JoinInput sent) {
    List<Integer> columns =
        alignment.columns().stream()
            .map(column -> keyColumns(sent).get(keyColumns(aligned).indexOf(column)))
            .toList();
    return new Routing.ByPartition(alignment.division(), columns, alignment.places());
  }

  private static boolean areJoined(JoinRequest join, Alignment build, Alignment probe) {
    List<Integer> buildKeys = keyColumns(join.build());
    List<Integer> probeKeys = keyColumns(join.probe());
    return build.columns().size() == probe.columns().size()
        && IntStream.range(0, build.columns().size())
            .allMatch(part ->
                IntStream.range(0, buildKeys.size())
                    .anyMatch(key ->
                        buildKeys.get(key).equals(build.columns().get(part))
                            && probeKeys.get(key).equals(probe.columns().get(part))));
  }

  private static List<Integer> keyColumns(JoinInput input) {
    return input.plan().shape().columns(input.keys());
  }
}
