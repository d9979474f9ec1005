package dev.phalanx.planner.physical.assembly;

import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.logical.Attribute;
import java.util.List;
import java.util.stream.IntStream;

/** Where the rows of a subplan are. The predicates say which operators are correct on them. */
public sealed interface Placement {
  /** The placements that do not depend on the values of particular attributes. */
  enum Plain implements Placement {
    /** Above the coordinator, or anywhere in a serial plan. */
    COORDINATOR,
    /** All on the first server. */
    ONE_SERVER,
    /** Any row may be on any server. */
    SCATTERED,
    /** Each server's rows are sorted, and come before those of the next. */
    SORTED_RANGES
  }

  /** By the hash of some values. Each is given as the attributes that are known to hold it. */
  record Hashed(List<AttributeSet> keys) implements Placement {}

  default boolean isOnePlace() {
    return this == Plain.COORDINATOR || this == Plain.ONE_SERVER;
  }

  /** Whether rows that agree in these attributes are in the same place. */
  default boolean keepsTogether(List<Attribute> attributes) {
    if (!(this instanceof Hashed(var keys))) {
      return isOnePlace();
    }
    AttributeSet given = AttributeSet.of(attributes);
    return keys.stream().allMatch(given::intersects);
  }

  /** Whether each row is where hashing on these attributes would send it. */
  default boolean isHashedOn(List<Attribute> attributes) {
    return this instanceof Hashed(var keys)
        && keys.size() == attributes.size()
        && IntStream.range(0, keys.size())
            .allMatch(key -> keys.get(key).contains(attributes.get(key)));
  }

  /** The same placement, knowing that the copy equals the original in every row. */
  default Placement withCopy(Attribute original, Attribute copy) {
    if (!(this instanceof Hashed(var keys))) {
      return this;
    }
    return new Hashed(
        keys.stream().map(key -> key.contains(original) ? key.with(List.of(copy)) : key).toList());
  }
}
