package dev.phalanx.planner.physical;

import dev.phalanx.data.Representation;
import dev.phalanx.data.Values;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.Expression;
import dev.phalanx.storage.ColumnBound;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the ranges that a scan's filters confine its columns to, for skipping row groups. */
final class ColumnBounds {
  private final Map<Integer, ColumnBound> bounds = new LinkedHashMap<>();
  private final List<Integer> columns;

  private ColumnBounds(List<Integer> columns) {
    this.columns = columns;
  }

  /** The filters' inputs are positions in {@code columns}, which are columns of the source. */
  static List<ColumnBound> impliedBy(List<Expression> filters, List<Integer> columns) {
    ColumnBounds found = new ColumnBounds(columns);
    filters.forEach(found::add);
    return List.copyOf(found.bounds.values());
  }

  private void add(Expression condition) {
    switch (condition) {
      case Expression.Junction junction when junction.isAnd() ->
          junction.terms().forEach(this::add);
      case Expression.Comparison(
              var operator,
              Expression.Input input,
              Expression.Constant constant,
              _)
          when isOrderedLong(input)
              && constant.representation() instanceof Representation.Fixed -> {
        Object value = constant.value();
        if (value != null) {
          compare(input, operator, Values.toLong(value, constant.representation()));
        }
      }
      case Expression.InList(Expression.Input input, var values, _) when isOrderedLong(input) -> {
        long min = Representation.Fixed.LIMIT;
        long max = -Representation.Fixed.LIMIT;
        for (Object value : values) {
          long held = Values.toLong(value, input.representation());
          min = Math.min(min, held);
          max = Math.max(max, held);
        }
        confine(input, min, max);
      }
      default -> {}
    }
  }

  private void compare(Expression.Input input, ComparisonOperator operator, long constant) {
    switch (operator) {
      case EQUAL, NOT_DISTINCT -> confine(input, constant, constant);
      case LESS -> confine(input, Long.MIN_VALUE, constant - 1);
      case LESS_OR_EQUAL -> confine(input, Long.MIN_VALUE, constant);
      case GREATER -> confine(input, constant + 1, Long.MAX_VALUE);
      case GREATER_OR_EQUAL -> confine(input, constant, Long.MAX_VALUE);
      case NOT_EQUAL -> {}
    }
  }

  private void confine(Expression.Input input, long min, long max) {
    int column = columns.get(input.column());
    ColumnBound known = bounds.getOrDefault(column, new ColumnBound(column, min, max));
    long low = Math.max(min, known.min());
    long high = Math.min(max, known.max());
    bounds.put(column, new ColumnBound(column, low, high));
  }

  private static boolean isOrderedLong(Expression.Input input) {
    return input.representation() instanceof Representation.Fixed
        || input.representation() instanceof Representation.Coded;
  }
}
