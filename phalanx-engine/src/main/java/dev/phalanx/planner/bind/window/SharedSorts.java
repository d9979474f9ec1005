package dev.phalanx.planner.bind.window;

import dev.phalanx.plan.window.WindowCall;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Windowing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gathers window functions under as few sorts as it can. A function can use any sort that starts
 * with its partition keys, in whatever order and direction, and goes on with its order keys.
 */
final class SharedSorts {
  private SharedSorts() {}

  /** A function, and the order that it needs. */
  record Need(
      Set<Attribute> partition,
      List<Relation.Ordering> order,
      WindowCall<Scalar> call,
      Attribute result) {
    boolean isMetBy(List<Relation.Ordering> keys) {
      return keys.size() >= call.peerKeys()
          && keys.subList(partition.size(), call.peerKeys()).equals(order)
          && keys.stream()
              .limit(partition.size())
              .map(Relation.Ordering::attribute)
              .collect(Collectors.toSet())
              .equals(partition);
    }
  }

  /** The function with the most keys chooses a sort, and takes along all that this suits. */
  static List<Windowing> of(List<Need> needs) {
    List<Need> remaining = new ArrayList<>(needs);
    remaining.sort(
        Comparator.comparingInt((Need need) -> -need.call().peerKeys())
            .thenComparingInt(need -> need.partition().size()));
    List<Windowing> sorts = new ArrayList<>();
    while (!remaining.isEmpty()) {
      List<Relation.Ordering> keys = keysFor(remaining.getFirst(), remaining);
      List<Need> met = remaining.stream().filter(need -> need.isMetBy(keys)).toList();
      remaining.removeIf(need -> need.isMetBy(keys));
      sorts.add(
          new Windowing(
              keys,
              met.stream().map(Need::call).toList(),
              met.stream().map(Need::result).toList()));
    }
    return sorts;
  }

  /** The partition keys that most functions have come first, where all of those can use them. */
  private static List<Relation.Ordering> keysFor(Need need, List<Need> all) {
    Stream<Relation.Ordering> partition =
        need.partition().stream()
            .sorted(
                Comparator.comparingLong(
                    key -> -all.stream().filter(each -> each.partition().contains(key)).count()))
            .map(key -> new Relation.Ordering(key, false, false));
    return Stream.concat(partition, need.order().stream()).toList();
  }
}
