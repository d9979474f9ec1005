package dev.phalanx.planner.rewrite;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.math.BigDecimal;

/**
 * Puts a Limit directly above its Sort, which then keeps only the first rows. A bound on a row
 * number, as in Oracle's paging idiom, is such a limit too.
 */
final class PushDownLimits {
  private static final BigDecimal ALL_ROWS = BigDecimal.valueOf(Long.MAX_VALUE);

  private PushDownLimits() {}

  static Relation apply(Relation original) {
    Relation relation = Relations.mapInputs(original, PushDownLimits::apply);
    return switch (relation) {
      case Relation.Limit(Relation input, long offset, long count) -> limit(input, offset, count);
      case Relation.Filter(Relation.NumberRows numbered, Scalar condition)
          when numbered.partition().isEmpty() -> {
        long count = lastNumber(numbered.number(), condition);
        yield count == Long.MAX_VALUE
            ? relation
            : new Relation.Filter(limit(numbered, 0, count), condition);
      }
      case Relation.Filter(Relation.Window(Relation input, var windowing), Scalar condition) ->
          new Relation.Filter(
              new Relation.Window(input, windowing.limitedBy(rank -> lastNumber(rank, condition))),
              condition);
      default -> relation;
    };
  }

  private static Relation limit(Relation input, long offset, long count) {
    boolean passes =
        switch (input) {
          case Relation.Project _ -> reachesSort(input);
          case Relation.NumberRows numbered -> offset == 0 && numbered.partition().isEmpty();
          default -> false;
        };
    return passes
        ? Relations.mapInputs(input, below -> limit(below, offset, count))
        : new Relation.Limit(input, offset, count);
  }

  private static boolean reachesSort(Relation relation) {
    return switch (relation) {
      case Relation.Sort _ -> true;
      case Relation.Project project -> reachesSort(project.input());
      case Relation.NumberRows numbered -> reachesSort(numbered.input());
      default -> false;
    };
  }

  /** No row with a higher number satisfies the condition. */
  private static long lastNumber(Attribute number, Scalar condition) {
    BigDecimal last = ALL_ROWS;
    for (Scalar conjunct : Scalars.conjuncts(condition)) {
      if (conjunct instanceof Scalar.Comparison(var operator, Scalar left, Scalar.Literal right)
          && left.equals(number.reference())
          && right.value() instanceof BigDecimal bound
          && (operator == ComparisonOperator.LESS
              || operator == ComparisonOperator.LESS_OR_EQUAL
              || operator == ComparisonOperator.EQUAL)) {
        last = last.min(bound);
      }
    }
    return last.max(BigDecimal.ZERO).longValue();
  }
}
