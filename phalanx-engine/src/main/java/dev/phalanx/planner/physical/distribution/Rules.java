package dev.phalanx.planner.physical.distribution;

import dev.phalanx.plan.PlanNode;
import dev.phalanx.runtime.OptimizerFeatures;

/**
 * All that {@code optimizer_features_enable} changes. The rule sets share every operator and hint.
 *
 * @param serverSets with two, a DFO may not receive and send at the same time; see {@link
 *     Buffering}
 * @param serialProducers who runs a serial part of a parallel plan
 * @param replicatedRows the rows of the largest table that is replicated unasked, or -1
 */
public record Rules(
    OptimizerFeatures features,
    int serverSets,
    Adaptation adaptation,
    PlanNode.Producers serialProducers,
    long replicatedRows) {

  private static final Rules NATIVE =
      new Rules(
          OptimizerFeatures.NATIVE, 1, Adaptation.BY_BYTES, PlanNode.Producers.ONE_SERVER, -1);
  private static final Rules ORACLE_12_1 =
      new Rules(
          OptimizerFeatures.ORACLE_12_1,
          2,
          Adaptation.BY_ROWS,
          PlanNode.Producers.ONE_SERVER,
          10_000);
  private static final Rules ORACLE_11_2 =
      new Rules(
          OptimizerFeatures.ORACLE_11_2, 2, Adaptation.NONE, PlanNode.Producers.COORDINATOR, -1);

  /** What a join leaves to be decided while it runs. */
  public enum Adaptation {
    /** Nothing, not even which keys are popular. */
    NONE,
    /** Estimates choose, but a hashed join still broadcasts fewer than 2 x DOP rows. */
    BY_ROWS,
    /** The measured size of the build side chooses, unless a hint does. */
    BY_BYTES
  }

  public static Rules of(OptimizerFeatures features) {
    return switch (features) {
      case NATIVE -> NATIVE;
      case ORACLE_12_1 -> ORACLE_12_1;
      case ORACLE_11_2 -> ORACLE_11_2;
    };
  }

  public boolean followOracle() {
    return features != OptimizerFeatures.NATIVE;
  }
}
