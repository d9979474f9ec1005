package dev.phalanx.planner.bind.expression;

import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.tree.Expression;
import java.util.List;
import java.util.Optional;

/**
 * {@code TO_CHAR(TO_DATE(n, 'J'), 'JSP')}, with which reports write a number in words. Most of its
 * dates lie before the year 1, so the number is spelled without becoming one.
 */
final class SpelledNumbers {
  private SpelledNumbers() {}

  static Optional<Scalar> bind(Expression.Call call, ExpressionBinder binder) {
    if (!isCall(call, "TO_CHAR", "(?i)(FM)?J(SP|SPTH|THSP)")
        || !(call.arguments().getFirst() instanceof Expression.Call date)
        || !isCall(date, "TO_DATE", "[Jj]")) {
      return Optional.empty();
    }
    List<Expression> arguments = List.of(date.arguments().getFirst(), call.arguments().getLast());
    return Optional.of(Calls.call("SPELL_JULIAN_DAY", binder.bind(arguments), call.position()));
  }

  private static boolean isCall(Expression.Call call, String function, String models) {
    return call.function().toString().equals(function)
        && call.arguments().size() == 2
        && call.arguments().getLast() instanceof Expression.Literal(String model, _, _)
        && model.matches(models);
  }
}
