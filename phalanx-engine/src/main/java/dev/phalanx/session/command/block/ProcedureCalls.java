package dev.phalanx.session.command.block;

import dev.phalanx.data.SqlType;
import dev.phalanx.function.Functions;
import dev.phalanx.runtime.Arguments;
import dev.phalanx.session.object.GetDdl;
import dev.phalanx.session.procedure.Procedure;
import dev.phalanx.session.procedure.Procedures;
import dev.phalanx.session.sqltune.ReportFunctions;
import dev.phalanx.sql.tree.BlockStep;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.Name;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A block's calls of the built-in packages. */
record ProcedureCalls(BlockEvaluator evaluator, InnerStatements statements) {
  /** Finds a misspelt name before anything has run. */
  static void check(BlockStep.Call call) {
    if (callsSqlFunction(call)) {
      return;
    }
    Procedure procedure = Procedures.named(call.routine());
    Expression target = call.target();
    if (target != null && !procedure.isFunction()) {
      throw Raised.INVALID_BLOCK.error(
          procedure.name() + " is a procedure, and has no result to assign", target.position());
    }
  }

  void run(BlockStep.Call call) {
    Value result = callsSqlFunction(call) ? evaluator.evaluate(asExpression(call)) : invoke(call);
    Expression target = call.target();
    if (target != null) {
      evaluator.assign(target, result);
    }
  }

  /** A function that queries can call is evaluated as they would. */
  private static boolean callsSqlFunction(BlockStep.Call call) {
    String name = call.routine().toString().replaceFirst("^SYS\\.", "");
    return call.target() != null
        && (ReportFunctions.has(name) || name.equals(GetDdl.NAME) || Functions.isCallable(name));
  }

  private static Expression asExpression(BlockStep.Call call) {
    List<Expression> values = new ArrayList<>();
    for (FromItem.Argument argument : call.arguments()) {
      Name name = argument.name();
      values.add(name == null ? argument.value() : new Expression.Named(name, argument.value()));
    }
    return new Expression.Call(call.routine(), /* distinct= */ false, values);
  }

  private Value invoke(BlockStep.Call call) {
    Procedure procedure = Procedures.named(call.routine());
    List<@Nullable Object> positional = new ArrayList<>();
    Map<String, @Nullable Object> named = new HashMap<>();
    Map<String, Expression> written = new HashMap<>();
    for (FromItem.Argument argument : call.arguments()) {
      Name name = argument.name();
      if (name == null ? !named.isEmpty() : named.containsKey(name.text())) {
        throw Raised.INVALID_BLOCK.error(
            "named arguments must come last, and each only once", argument.value().position());
      }
      Object value = argument(argument.value());
      if (name == null) {
        if (positional.size() < procedure.parameters().size()) {
          written.put(procedure.parameters().get(positional.size()), argument.value());
        }
        positional.add(value);
      } else {
        written.put(name.text(), argument.value());
        named.put(name.text(), value);
      }
    }
    Arguments arguments =
        new Arguments(procedure.name(), procedure.parameters(), positional, named);
    Optional<String> result =
        statements.invoke(
            statements.block().text(),
            List.of(),
            inner -> procedure.body().run(inner.session(), inner.context(), arguments));
    arguments
        .givenBack()
        .forEach((parameter, value) ->
            evaluator.assignBoxed(Objects.requireNonNull(written.get(parameter)), value));
    return new Value(result.orElse(null), SqlType.VARCHAR2);
  }

  /** Procedures take text, numbers and truth values. Any other type is converted as SQL would. */
  private @Nullable Object argument(Expression expression) {
    Value value = evaluator.evaluate(expression);
    Object boxed = value.boxed();
    return boxed instanceof String || boxed instanceof BigDecimal || boxed instanceof Boolean
        ? boxed
        : evaluator.convert(value, SqlType.VARCHAR2, expression.position());
  }
}
