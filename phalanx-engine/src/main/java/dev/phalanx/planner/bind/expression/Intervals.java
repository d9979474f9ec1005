package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Position;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Values;
import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.tree.Expression;
import java.math.BigDecimal;
import java.util.List;

/**
 * Intervals are not values, only amounts to move a datetime by. An interval is a literal, which may
 * be negated or multiplied by a number.
 */
final class Intervals {
  private record Amount(String function, Scalar units) {}

  private Intervals() {}

  static boolean shiftsDatetime(Expression.Binary binary) {
    return switch (binary.operator()) {
      case ADD -> isInterval(binary.right()) || isInterval(binary.left());
      case SUBTRACT -> isInterval(binary.right());
      case MULTIPLY, DIVIDE, CONCATENATE -> false;
    };
  }

  static Scalar shift(Expression.Binary binary, ExpressionBinder binder) {
    boolean onRight = isInterval(binary.right());
    Expression interval = onRight ? binary.right() : binary.left();
    if (binary.operator() == Expression.Operator.SUBTRACT) {
      interval = new Expression.Negate(interval, binary.position());
    }
    Scalar datetime = binder.bind(onRight ? binary.left() : binary.right());
    if (datetime.type().family() != SqlType.Family.DATETIME) {
      datetime = Conversions.cast(datetime, SqlType.DATE, binary.position());
    }
    Amount amount = amount(interval, binder);
    return Calls.call(amount.function(), List.of(datetime, amount.units()), binary.position());
  }

  static BigDecimal seconds(long micros) {
    return Values.canonical(BigDecimal.valueOf(micros, SqlType.Timestamp.MAX_PRECISION));
  }

  static DatabaseException misplaced(Position position) {
    return ErrorCode.UNIMPLEMENTED.error(
        "an INTERVAL can only be added to or subtracted from a DATE or a TIMESTAMP", position);
  }

  private static boolean isInterval(Expression expression) {
    return switch (expression) {
      case Expression.MonthInterval _, Expression.DayInterval _ -> true;
      case Expression.Negate negate -> isInterval(negate.operand());
      case Expression.Binary(var operator, Expression left, Expression right, _) ->
          operator == Expression.Operator.MULTIPLY && (isInterval(right) || isInterval(left));
      default -> false;
    };
  }

  private static Amount amount(Expression interval, ExpressionBinder binder) {
    Position position = interval.position();
    return switch (interval) {
      case Expression.MonthInterval(long months, _) ->
          new Amount(
              "ADD_INTERVAL_MONTHS",
              new Scalar.Literal(BigDecimal.valueOf(months), SqlType.NUMBER));
      case Expression.DayInterval(long micros, _) ->
          new Amount("ADD_INTERVAL_SECONDS", new Scalar.Literal(seconds(micros), SqlType.NUMBER));
      case Expression.Negate negate -> {
        Amount amount = amount(negate.operand(), binder);
        yield new Amount(amount.function(), Calls.call("-", List.of(amount.units()), position));
      }
      case Expression.Binary(_, Expression left, Expression right, _) -> {
        boolean onRight = isInterval(right);
        Amount amount = amount(onRight ? right : left, binder);
        Scalar factor = binder.bind(onRight ? left : right);
        yield new Amount(
            amount.function(), Calls.call("*", List.of(amount.units(), factor), position));
      }
      default -> throw misplaced(position);
    };
  }
}
