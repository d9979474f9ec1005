package dev.phalanx.plan;

import java.util.Optional;

/**
 * How a join finds the build rows that a probe row may match. The methods with a table serve every
 * {@link JoinType}; the null-aware types need a key, and so cannot be nested loops.
 */
public sealed interface JoinMethod {
  /**
   * By the hash of the keys, of which there is at least one.
   *
   * @param whenSmall a join with the same build input and the same output. That input is then a
   *     {@link PlanNode.StatisticsCollector}, which decides between the two
   */
  record Hash(Optional<PlanNode.Join> whenSmall) implements JoinMethod {}

  /**
   * Builds no table. The build rows stream, and for each of them the probe input, which is a scan
   * with an {@link AccessPath.Search} and perhaps a projection, looks up its matches. There are no
   * keys. It serves only the types that {@link JoinType#dropsUnmatchedProbeRows} and emit no probe
   * row by itself.
   */
  record IndexLoops() implements JoinMethod {}

  /**
   * The join sorts its build rows itself, and moves along them as the probe rows come. Those should
   * come through a {@link PlanNode.Sort}, ascending on the keys or else on the band's first bound.
   *
   * @param band present exactly if the join has no keys
   */
  record Merge(Optional<Band> band) implements JoinMethod {}

  /** Tries every build row. There are no keys: the whole condition is the residual. */
  record NestedLoops() implements JoinMethod {}

  /** A build column lies above one probe column, below another, or both. All three agree. */
  record Band(int buildColumn, Optional<Bound> lower, Optional<Bound> upper) {}

  /** One end of a {@link Band}. */
  record Bound(int probeColumn, boolean inclusive) {}
}
