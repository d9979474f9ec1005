package dev.phalanx.planner.physical.assembly;

import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.logical.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where the rows of a subplan are. The predicates say which operators are correct on them. */
public sealed interface Placement {
  /** The placements that do not depend on the values of particular attributes. */
  enum Plain implements Placement {
    /** Above the coordinator, or anywhere in a serial plan. */
    COORDINATOR,
    /** With the one process that reads a serial table, before any queue. */
    SERIAL,
    /** All on the first server. */
    ONE_SERVER,
    /** Any row may be on any server. */
    SCATTERED,
    /** Each server's rows are sorted, and come before those of the next. */
    SORTED_RANGES
  }

  /**
   * By the hash of some values.
   *
   * @param keys each value, as the attributes that are known to hold it
   * @param adaptiveQueues the ids of receives that may yet broadcast or spread rows. The placement
   *     holds only once {@link Distributor#relyOn} has forbidden that
   */
  record Hashed(List<AttributeSet> keys, List<Integer> adaptiveQueues) implements Placement {}

  static Placement hashed(List<Attribute> keys, List<Integer> adaptiveQueues) {
    return new Hashed(
        keys.stream().map(key -> AttributeSet.of(List.of(key))).toList(), adaptiveQueues);
  }

  default boolean isOnePlace() {
    return this == Plain.COORDINATOR || this == Plain.SERIAL || this == Plain.ONE_SERVER;
  }

  /** Whether rows that agree in these attributes are in the same place. */
  default boolean keepsTogether(List<Attribute> attributes) {
    return isOnePlace() || hashedAmong(attributes).isPresent();
  }

  /** The positions of those attributes that the rows are hashed on, if that takes no others. */
  default Optional<List<Integer>> hashedAmong(List<Attribute> attributes) {
    if (!(this instanceof Hashed(var keys, _))) {
      return Optional.empty();
    }
    List<Integer> positions = new ArrayList<>();
    for (AttributeSet key : keys) {
      List<Attribute> holders = key.select(attributes);
      if (holders.isEmpty()) {
        return Optional.empty();
      }
      positions.add(attributes.indexOf(holders.getFirst()));
    }
    return Optional.of(positions);
  }

  /** The same placement, knowing that the copy equals the original in every row. */
  default Placement withCopy(Attribute original, Attribute copy) {
    if (!(this instanceof Hashed(var keys, var adaptiveQueues))) {
      return this;
    }
    return new Hashed(
        keys.stream().map(key -> key.contains(original) ? key.with(List.of(copy)) : key).toList(),
        adaptiveQueues);
  }
}
