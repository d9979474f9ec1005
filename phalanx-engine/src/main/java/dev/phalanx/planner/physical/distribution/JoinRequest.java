package dev.phalanx.planner.physical.distribution;

import dev.phalanx.plan.JoinType;
import dev.phalanx.planner.order.JoinDecision;

/**
 * A join whose inputs are yet to be brought together.
 *
 * @param hasHintedSize whether a CARDINALITY hint disputes the counted rows of the build side
 * @param mayBeFiltered whether the filter of a join further up may yet take rows from the inputs
 */
public record JoinRequest(
    JoinType type,
    JoinInput build,
    JoinInput probe,
    JoinDecision.Hints hints,
    boolean hasHintedSize,
    boolean mayBeFiltered) {

  boolean hasKeys() {
    return !build.keys().isEmpty();
  }

  /** Whether both inputs come from tables that are read serially. */
  boolean isSerial() {
    return build.isSerial() && probe.isSerial();
  }

  /** Whether PQ_SKEW, or else its NO_ form, is given. */
  boolean hintsSkew(boolean wanted) {
    return hints.skew().filter(hint -> hint.value() == wanted).isPresent();
  }
}
