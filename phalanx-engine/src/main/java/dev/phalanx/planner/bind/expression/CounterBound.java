package dev.phalanx.planner.bind.expression;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.tree.Expression;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A comparison of a counter, ROWNUM or LEVEL, with a bound: {@code counter operator bound}. */
public record CounterBound(ComparisonOperator operator, Expression bound) {
  /**
   * How far a counter gets that starts at {@code first} and advances only while the condition
   * holds; empty unless that compares it with constants.
   */
  public static OptionalLong lastPassing(
      Expression condition,
      Predicate<Expression> isCounter,
      long first,
      Function<Expression, Scalar> binder,
      PlanningContext context) {
    List<CounterBound> bounds = in(condition, isCounter);
    long last = Long.MAX_VALUE;
    for (CounterBound each : bounds) {
      if (Syntax.anyMatch(each.bound(), isCounter.or(Syntax::hasQuery).or(Hierarchies::isTerm))) {
        return OptionalLong.empty();
      }
      Scalar bound = binder.apply(each.bound());
      if (!Constants.isConstant(bound)) {
        return OptionalLong.empty();
      }
      last =
          Math.min(
              last,
              each.lastPassing(
                  first, Constants.number(bound, context, "a bound", each.bound().position())));
    }
    return bounds.isEmpty() ? OptionalLong.empty() : OptionalLong.of(last);
  }

  /** What the condition says of the counter; nothing unless it is a comparison or a BETWEEN. */
  private static List<CounterBound> in(Expression condition, Predicate<Expression> isCounter) {
    return switch (condition) {
      case Expression.Comparison(var relation, var left, var right, _) when isCounter.test(left) ->
          List.of(new CounterBound(Syntax.operator(relation), right));
      case Expression.Comparison(var relation, var left, var right, _) when isCounter.test(right) ->
          List.of(new CounterBound(Syntax.operator(relation).mirrored(), left));
      case Expression.Between(var operand, var low, var high, _) when isCounter.test(operand) ->
          List.of(
              new CounterBound(ComparisonOperator.GREATER_OR_EQUAL, low),
              new CounterBound(ComparisonOperator.LESS_OR_EQUAL, high));
      default -> List.of();
    };
  }

  /**
   * How far a counter gets that starts at {@code first} and advances only while the comparison
   * holds: {@code first - 1} if it fails at once, and {@code Long.MAX_VALUE} if it never does.
   */
  private long lastPassing(long first, @Nullable BigDecimal value) {
    if (value == null) {
      return first - 1;
    }
    int order = BigDecimal.valueOf(first).compareTo(value);
    long atMost = Constants.toCount(value);
    long below =
        Constants.toCount(value.setScale(0, RoundingMode.CEILING).subtract(BigDecimal.ONE));
    long last =
        switch (operator) {
          case LESS_OR_EQUAL -> atMost;
          case LESS -> below;
          case EQUAL, NOT_DISTINCT -> order == 0 ? first : 0;
          case NOT_EQUAL -> order <= 0 && below < atMost ? below : Long.MAX_VALUE;
          case GREATER -> order > 0 ? Long.MAX_VALUE : 0;
          case GREATER_OR_EQUAL -> order >= 0 ? Long.MAX_VALUE : 0;
        };
    return Math.max(first - 1, last);
  }
}
