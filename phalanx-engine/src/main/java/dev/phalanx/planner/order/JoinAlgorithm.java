package dev.phalanx.planner.order;

import dev.phalanx.planner.access.InnerLookup;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.logical.Scalar;
import java.util.List;
import java.util.Optional;

/** How a join finds its matches. */
public sealed interface JoinAlgorithm {
  /** On the keys of its {@link JoinCondition}, of which there is at least one. */
  record Hash() implements JoinAlgorithm {}

  /** On the keys, or on the band if there are none. */
  record Merge(Optional<Band> band) implements JoinAlgorithm {}

  /** The whole condition is tested on each pair, even if it has keys. */
  record NestedLoops() implements JoinAlgorithm {}

  /** The build side is the outer one, and each of its rows searches an index of the other. */
  record IndexLoops(InnerLookup lookup) implements JoinAlgorithm {}

  /**
   * A value of the build side that lies between values of the probe side.
   *
   * @param residual the other conjuncts of the join's condition
   */
  record Band(Scalar build, Optional<Bound> lower, Optional<Bound> upper, List<Scalar> residual) {}

  /** One end of a {@link Band}, which has at least one. */
  record Bound(Scalar probe, boolean inclusive) {}
}
