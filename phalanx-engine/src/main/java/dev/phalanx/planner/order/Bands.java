package dev.phalanx.planner.order;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the range conditions along which a merge join can move. */
final class Bands {
  /** A conjunct, read as a limit on a value of the build side. */
  private record Limit(Scalar conjunct, Scalar build, boolean isLower, JoinAlgorithm.Bound bound) {}

  private Bands() {}

  /** A band with two ends if there is one, else the first with one end. */
  static Optional<JoinAlgorithm.Band> find(
      List<Scalar> conjuncts, AttributeSet build, AttributeSet probe) {
    List<Limit> limits = new ArrayList<>();
    for (int index = 0; index < conjuncts.size(); index++) {
      Scalar conjunct = conjuncts.get(index);
      // Both sides are computed for every row, which is as written only for the first conjunct.
      if (conjunct instanceof Scalar.Comparison(var operator, Scalar left, Scalar right)
          && !Scalars.isVolatile(conjunct)
          && (index == 0 || !Scalars.canFail(conjunct))) {
        if (isOf(left, build) && isOf(right, probe)) {
          limit(conjunct, left, operator, right).ifPresent(limits::add);
        } else if (isOf(right, build) && isOf(left, probe)) {
          limit(conjunct, right, operator.mirrored(), left).ifPresent(limits::add);
        }
      }
    }
    for (Limit first : limits) {
      for (Limit second : limits) {
        if (first.isLower() && !second.isLower() && first.build().equals(second.build())) {
          return Optional.of(band(List.of(first, second), conjuncts));
        }
      }
    }
    return limits.stream().findFirst().map(only -> band(List.of(only), conjuncts));
  }

  private static boolean isOf(Scalar value, AttributeSet side) {
    return side.covers(value) && !AttributeSet.EMPTY.covers(value);
  }

  private static Optional<Limit> limit(
      Scalar conjunct, Scalar build, ComparisonOperator operator, Scalar probe) {
    boolean inclusive =
        operator == ComparisonOperator.GREATER_OR_EQUAL
            || operator == ComparisonOperator.LESS_OR_EQUAL;
    JoinAlgorithm.Bound bound = new JoinAlgorithm.Bound(probe, inclusive);
    return switch (operator) {
      case GREATER, GREATER_OR_EQUAL -> Optional.of(new Limit(conjunct, build, true, bound));
      case LESS, LESS_OR_EQUAL -> Optional.of(new Limit(conjunct, build, false, bound));
      case EQUAL, NOT_EQUAL, NOT_DISTINCT -> Optional.empty();
    };
  }

  private static JoinAlgorithm.Band band(List<Limit> ends, List<Scalar> conjuncts) {
    List<Scalar> residual = new ArrayList<>(conjuncts);
    ends.forEach(end -> residual.remove(end.conjunct()));
    return new JoinAlgorithm.Band(
        ends.getFirst().build(),
        ends.stream().filter(Limit::isLower).findFirst().map(Limit::bound),
        ends.stream().filter(end -> !end.isLower()).findFirst().map(Limit::bound),
        residual);
  }
}
