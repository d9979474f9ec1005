package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.plan.window.WindowFunction;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.bind.window.OrderedAggregates;
import dev.phalanx.planner.bind.window.Reducer;
import dev.phalanx.planner.bind.window.WindowSpec;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Query;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Binds KEEP, WITHIN GROUP, and the functions that order their rows without saying so.
 *
 * @param binder of the operands
 */
record OrderedAggregateBinder(ExpressionBinder binder, Reducer reducer) {
  /** Those that are nothing but aggregates, whatever clause they have. */
  static final Set<String> NAMES =
      Set.of(
          "LISTAGG",
          "MEDIAN",
          "APPROX_MEDIAN",
          "STATS_MODE",
          "PERCENTILE_CONT",
          "PERCENTILE_DISC",
          "APPROX_PERCENTILE");

  private static final Set<String> PERCENTILES =
      Set.of("PERCENTILE_CONT", "PERCENTILE_DISC", "APPROX_PERCENTILE");

  private static final Set<String> RANKINGS =
      Set.of("RANK", "DENSE_RANK", "PERCENT_RANK", "CUME_DIST");
  private static final ErrorCode MISSING_WITHIN = new ErrorCode(2000);

  Scalar bind(Expression.Keep keep) {
    if (!Syntax.isAggregate(keep.aggregate())) {
      throw ErrorCode.MISPLACED_CLAUSE.error(
          "missing right parenthesis: only an aggregate takes KEEP", keep.position());
    }
    return new AggregateBinder(binder, aggregates(keep).kept(keys(keep.keys()), keep.last()))
        .bind(keep.aggregate());
  }

  Scalar bind(Expression.WithinGroup ordered) {
    Expression.Call call = ordered.call();
    String name = call.function().toString();
    if (name.equals("LISTAGG")) {
      return list(ordered);
    }
    if (ordered.truncation() != null || !(PERCENTILES.contains(name) || RANKINGS.contains(name))) {
      throw ErrorCode.MISPLACED_CLAUSE.error(
          "missing right parenthesis: " + name + " takes no WITHIN GROUP or ON OVERFLOW",
          call.position());
    }
    refuseDistinct(call);
    List<WindowSpec.Key> keys = keys(ordered.keys());
    if (RANKINGS.contains(name)) {
      CallBinder.requireArguments(call, keys.size(), keys.size());
      return aggregates(ordered)
          .hypothetical(name, call.arguments().stream().map(this::operand).toList(), keys);
    }
    CallBinder.requireArguments(call, 1, 1);
    if (keys.size() != 1) {
      throw ErrorCode.WRONG_ARGUMENT_COUNT.error(
          "invalid number of arguments: " + name + " takes one ORDER BY key", call.position());
    }
    Scalar fraction = fraction(call.arguments().getFirst());
    return name.equals("PERCENTILE_DISC")
        ? aggregates(ordered).discretePercentile(fraction, keys.getFirst())
        : aggregates(ordered).continuousPercentile(fraction, keys.getFirst());
  }

  Scalar bind(Expression.Call call) {
    String name = call.function().toString();
    if (name.equals("LISTAGG")) {
      return list(new Expression.WithinGroup(call, List.of(), null));
    }
    if (PERCENTILES.contains(name)) {
      throw MISSING_WITHIN.error(
          "missing WITHIN keyword: " + name + " needs WITHIN GROUP (ORDER BY ...)",
          call.position());
    }
    refuseDistinct(call);
    CallBinder.requireArguments(call, 1, 1);
    Scalar value = operand(call.arguments().getFirst());
    return name.equals("STATS_MODE")
        ? aggregates(call).mode(Conversions.typed(value))
        : aggregates(call).median(value);
  }

  private Scalar list(Expression.WithinGroup ordered) {
    Expression.Call call = ordered.call();
    CallBinder.requireArguments(call, 1, 2);
    Object separator = null;
    if (call.arguments().size() > 1) {
      Expression syntax = call.arguments().getLast();
      separator =
          Constants.value(
              new Expression.Cast(syntax, SqlType.VARCHAR2, syntax.position()),
              binder,
              "the separator of LISTAGG");
    }
    WindowFunction.Listing function =
        new WindowFunction.Listing(
            Objects.toString(separator, ""),
            Optional.ofNullable(ordered.truncation())
                .map(cut -> new WindowFunction.Truncation(cut.indicator(), cut.withCount())));
    Scalar text =
        Conversions.implicit(
            operand(call.arguments().getFirst()), SqlType.VARCHAR2, call.position());
    return aggregates(ordered).list(text, function, keys(ordered.keys()), call.distinct());
  }

  private Scalar fraction(Expression syntax) {
    Scalar fraction = Conversions.implicit(operand(syntax), SqlType.NUMBER, syntax.position());
    if (Constants.isConstant(fraction)
        && Constants.valueOf(fraction, binder.context(), syntax.position())
            instanceof BigDecimal value
        && (value.signum() < 0 || value.compareTo(BigDecimal.ONE) > 0)) {
      throw ErrorCode.ARGUMENT_OUT_OF_RANGE.error(
          "argument " + value.toPlainString() + " is out of range: a percentile is from 0 to 1",
          syntax.position());
    }
    return fraction;
  }

  private static void refuseDistinct(Expression.Call call) {
    if (call.distinct()) {
      throw ErrorCode.DISTINCT_NOT_ALLOWED.error(
          "DISTINCT is not allowed for " + call.function(), call.position());
    }
  }

  private OrderedAggregates aggregates(Expression call) {
    return new OrderedAggregates(reducer, binder.label(call), call.position());
  }

  private List<WindowSpec.Key> keys(List<Query.SortKey> keys) {
    return keys.stream()
        .map(key ->
            new WindowSpec.Key(
                Conversions.typed(operand(key.expression())), key.descending(), key.nullsFirst()))
        .toList();
  }

  private Scalar operand(Expression expression) {
    return reducer.repeatable(binder.bind(expression), binder.label(expression));
  }
}
