package dev.phalanx.plan.partition;

import dev.phalanx.data.Representation;
import dev.phalanx.data.TypedValue;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.Expression;
import dev.phalanx.storage.partition.KeyValues;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A comparison of a table's column with a value that is the same for all rows.
 *
 * @param column its position in the table
 * @param operand a constant as {@link KeyValues} describes, or the {@link Expression} of a
 *     parameter
 */
public record KeyTest(int column, ComparisonOperator operator, Object operand) {
  /**
   * The test that the condition is, if it is one. The list gives the table's column for each input.
   */
  static Optional<KeyTest> of(Expression condition, List<Integer> columns) {
    return switch (condition) {
      case Expression.IsNull(Expression subject, _) ->
          columnOf(subject, columns)
              .map(column -> new KeyTest(column, ComparisonOperator.EQUAL, KeyValues.Marker.NULL));
      case Expression.Comparison(var operator, Expression left, Expression right, _) ->
          of(left, operator, right, columns)
              .or(() -> of(right, operator.mirrored(), left, columns));
      default -> Optional.empty();
    };
  }

  static Optional<Integer> columnOf(Expression subject, List<Integer> columns) {
    return subject.unconverted() instanceof Expression.Input input
        ? Optional.of(columns.get(input.column()))
        : Optional.empty();
  }

  public boolean hasParameter() {
    return operand instanceof Expression;
  }

  public boolean boundsBelow() {
    return operator != ComparisonOperator.NOT_EQUAL
        && operator != ComparisonOperator.LESS
        && operator != ComparisonOperator.LESS_OR_EQUAL;
  }

  public boolean boundsAbove() {
    return operator != ComparisonOperator.NOT_EQUAL
        && operator != ComparisonOperator.GREATER
        && operator != ComparisonOperator.GREATER_OR_EQUAL;
  }

  public boolean isEquality() {
    return boundsBelow() && boundsAbove();
  }

  /** With its parameter's value. Empty if that is not among the arguments yet. */
  Optional<KeyTest> given(List<@Nullable Object> arguments) {
    if (!(operand instanceof Expression.Parameter parameter)) {
      return hasParameter() ? Optional.empty() : Optional.of(this);
    }
    return arguments.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new KeyTest(
                column, operator, KeyValues.of(TypedValue.bare(parameter.valueIn(arguments)))));
  }

  /** Whether a value may pass. NULL counts as the largest, which only lets more through. */
  boolean admits(Object value) {
    int order = KeyValues.compare(value, operand);
    return switch (operator) {
      case EQUAL, NOT_DISTINCT -> order == 0;
      case NOT_EQUAL -> order != 0;
      case LESS -> order < 0;
      case LESS_OR_EQUAL -> order <= 0;
      case GREATER -> order > 0;
      case GREATER_OR_EQUAL -> order >= 0;
    };
  }

  private static Optional<KeyTest> of(
      Expression subject, ComparisonOperator operator, Expression other, List<Integer> columns) {
    return columnOf(subject, columns)
        .flatMap(column ->
            operand(subject, other).map(operand -> new KeyTest(column, operator, operand)));
  }

  private static boolean isOfParameters(Expression value) {
    List<Expression> variables =
        value.operands().stream()
            .filter(operand -> !(operand instanceof Expression.Constant))
            .toList();
    return value instanceof Expression.Parameter
        || (!variables.isEmpty() && variables.stream().allMatch(KeyTest::isOfParameters));
  }

  private static Optional<Object> operand(Expression subject, Expression other) {
    return switch (other.unconverted()) {
      case Expression.Threshold threshold -> Optional.of(threshold.parameter());
      case Expression.Parameter parameter -> Optional.of(parameter);
      // Explained without values, a plan still has the formula that would become a parameter.
      case Expression.Call call when isOfParameters(call) -> Optional.of(call);
      case Expression.Constant(BigDecimal code, _)
          when subject.representation() instanceof Representation.Coded coded ->
          code.signum() < 0
              ? Optional.empty()
              : Optional.of(coded.dictionary().text(code.intValue()));
      case Expression.Constant constant -> Optional.of(KeyValues.of(constant.value()));
      default -> Optional.empty();
    };
  }
}
