package dev.phalanx.planner.order;

import dev.phalanx.planner.hint.Hinted;
import java.util.Optional;

/**
 * How a join is to run, as far as ordering decides it.
 *
 * @param innerIsLeft whether the left input is the one that Oracle calls inner: the table that is
 *     joined to the rows so far, and that the join's hints name
 * @param orderHinted whether LEADING or ORDERED put the join here
 */
public record JoinDecision(
    JoinAlgorithm algorithm,
    boolean buildLeft,
    boolean innerIsLeft,
    boolean orderHinted,
    Hints hints) {

  /**
   * The hints on which the physical planner acts, and which it marks. A NO_ form has the value
   * false.
   */
  public record Hints(
      Optional<Hinted<Distribution>> distribution,
      Optional<Hinted<Boolean>> joinFilter,
      Optional<Hinted<Boolean>> replicate,
      Optional<Hinted<Boolean>> skew) {}

  /**
   * What the physical planner made of a join. Given back as hints, it must give that join again.
   *
   * @param node the id of the join's plan node
   * @param distribution {@link Distribution#NO_QUEUE} in a serial plan
   * @param replicated whether each server reads the broadcast input itself
   * @param spreadsSkew whether popular keys are looked for
   */
  public record Result(
      int node,
      Distribution distribution,
      boolean joinFilter,
      boolean replicated,
      boolean spreadsSkew) {}
}
