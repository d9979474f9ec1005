package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.function.Functions;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.bind.typing.Choices;
import dev.phalanx.planner.bind.typing.Comparisons;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.bind.window.AnalyticFunctions;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.sql.tree.Expression;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Binds CASE and calls, among them the functions that are really a CASE in disguise. */
record CallBinder(ExpressionBinder binder) {
  private static final ErrorCode MISSING_WINDOW = new ErrorCode(30484);
  private static final int ANY_NUMBER = Integer.MAX_VALUE;

  /** A NUMBER holds no more of them exactly. */
  private static final int MAX_BITS = 126;

  Scalar bind(Expression.Call call) {
    if (Syntax.isAggregate(call)) {
      return AggregateBinder.grouped(call, binder);
    }
    String name = builtInName(call);
    Position position = call.position();
    Scalar result =
        switch (name) {
          case "GROUPING", "GROUPING_ID", "GROUP_ID" -> new GroupingFunctions(binder).bind(call);
          case "COALESCE" -> Choices.coalesce(arguments(call, 1, ANY_NUMBER), position);
          case "GREATEST", "LEAST" ->
              Choices.extreme(name, arguments(call, 1, ANY_NUMBER), position);
          case "CONCAT" -> Calls.balanced(name, arguments(call, 2, ANY_NUMBER), position);
          case "BIN_TO_NUM" -> {
            Scalar number = new Scalar.Literal(BigDecimal.ZERO, SqlType.NUMBER);
            for (Scalar bit : arguments(call, 1, MAX_BITS)) {
              number = Calls.call("APPEND_BIT", List.of(number, bit), position);
            }
            yield number;
          }
          case "TO_BOOLEAN" ->
              Conversions.cast(arguments(call, 1, 1).getFirst(), SqlType.BOOLEAN, position);
          case "TO_CHAR" -> SpelledNumbers.bind(call, binder).orElseGet(() -> builtIn(call));
          case "NVL" -> {
            List<Scalar> arguments = arguments(call, 2, 2);
            yield Choices.nvl(arguments.get(0), arguments.get(1), position);
          }
          case "NVL2" -> {
            List<Scalar> arguments = arguments(call, 3, 3);
            yield Choices.nvl2(arguments.get(0), arguments.get(1), arguments.get(2), position);
          }
          case "NANVL" -> {
            List<Scalar> arguments = arguments(call, 2, 2);
            yield repeating(
                arguments.get(0), value -> Choices.nanvl(value, arguments.get(1), position));
          }
          case "LNNVL" -> {
            requireArguments(call, 1, 1);
            Scalar condition = binder.condition(call.arguments().getFirst());
            yield new Scalar.Not(
                new Scalar.Comparison(ComparisonOperator.NOT_DISTINCT, condition, Scalars.TRUE));
          }
          case "NULLIF" -> {
            List<Scalar> arguments = arguments(call, 2, 2);
            yield repeating(
                arguments.get(0), value -> Choices.nullIf(value, arguments.get(1), position));
          }
          case "DECODE" -> {
            List<Scalar> arguments = arguments(call, 3, ANY_NUMBER);
            List<Scalar> rest = arguments.subList(1, arguments.size());
            yield repeating(arguments.get(0), operand -> Choices.decode(operand, rest, position));
          }
          default -> builtIn(call);
        };
    if (call.distinct()) {
      throw ErrorCode.DISTINCT_NOT_ALLOWED.error(
          "DISTINCT is not allowed for " + name + ", which is not an aggregate", position);
    }
    return result;
  }

  Scalar bind(Expression.Case choice) {
    Position position = choice.position();
    List<Scalar> tests = new ArrayList<>();
    List<Scalar> results = new ArrayList<>();
    for (Expression.When branch : choice.branches()) {
      tests.add(
          choice.operand() == null ? binder.condition(branch.test()) : binder.bind(branch.test()));
      results.add(binder.bind(branch.result()));
    }
    results.add(choice.otherwise() == null ? Conversions.NULL : binder.bind(choice.otherwise()));
    if (choice.operand() == null) {
      return Choices.searched(tests, results, position);
    }
    return repeating(
        binder.bind(choice.operand()),
        operand -> {
          List<Scalar> conditions = new ArrayList<>();
          for (Scalar test : tests) {
            conditions.add(Comparisons.compare(ComparisonOperator.EQUAL, operand, test, position));
          }
          return Choices.searched(conditions, results, position);
        });
  }

  static void requireArguments(Expression.Call call, int least, int most) {
    int count = call.arguments().size();
    if (count < least || count > most) {
      throw ErrorCode.WRONG_ARGUMENT_COUNT.error(
          "invalid number of arguments: %s takes %s%d, not %d"
              .formatted(
                  call.function(),
                  least == most ? "" : count < least ? "at least " : "at most ",
                  Math.clamp(count, least, most),
                  count),
          call.position());
    }
  }

  /** A package may be named with its owner, as in SYS.DBMS_RANDOM.VALUE. */
  private static String builtInName(Expression.Call call) {
    List<String> parts = call.function().parts();
    return parts.size() == 3 && parts.getFirst().equals("SYS")
        ? parts.get(1) + "." + parts.get(2)
        : call.function().toString();
  }

  private Scalar builtIn(Expression.Call call) {
    String name = builtInName(call);
    if (AnalyticFunctions.ARITIES.containsKey(name)) {
      throw MISSING_WINDOW.error(
          "missing window specification: " + name + " needs OVER", call.position());
    }
    if (!Functions.isCallable(name)) {
      Routines routines = binder.routines();
      Optional<PackageFunction> packaged = routines.packageFunction(name);
      if (packaged.isPresent()) {
        return packaged.get().bind(call, binder);
      }
      if (routines.routine(call.function(), call.arguments().size()).isEmpty()) {
        throw Names.invalid(call.function(), " (there is no such function)");
      }
      return routines.call(call.function(), binder.bind(call.arguments())).orElseThrow();
    }
    return Calls.call(name, binder.bind(call.arguments()), call.position());
  }

  private List<Scalar> arguments(Expression.Call call, int least, int most) {
    requireArguments(call, least, most);
    return binder.bind(call.arguments());
  }

  private Scalar repeating(Scalar operand, UnaryOperator<Scalar> body) {
    return RepeatedOperands.in(operand, body, binder.context());
  }
}
