package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.runtime.Arguments;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Name;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A function of a built-in package that gives a CLOB, and whose many arguments are all optional and
 * may be named. Generated code calls methods of a fixed arity, so those that a call gives travel as
 * one text, and reach the body as {@link Arguments}. A date is then in ISO's form.
 *
 * @param parameters in their order
 * @param dates those of them that are dates
 * @param body may run on any thread. Its empty result is NULL
 */
public record PackageFunction(
    String name, List<String> parameters, Set<String> dates, Function<Arguments, String> body) {
  private static final String SEPARATOR = "\0";
  private static final String ISO_DATE = "YYYY-MM-DD\"T\"HH24:MI:SS";

  Scalar bind(Expression.Call call, ExpressionBinder binder) {
    Position position = call.position();
    List<String> given = new ArrayList<>();
    List<Scalar> parts = new ArrayList<>(List.of(text(SEPARATOR)));
    boolean hasNamed = false;
    for (Expression argument : call.arguments()) {
      Expression value = argument;
      String parameter;
      if (argument instanceof Expression.Named(Name label, Expression operand)) {
        parameter = label.text();
        value = operand;
        hasNamed = true;
      } else if (hasNamed || given.size() == parameters.size()) {
        throw wrong(hasNamed ? "named arguments must come last" : "there are too many", argument);
      } else {
        parameter = parameters.get(given.size());
      }
      if (!parameters.contains(parameter)) {
        throw wrong(
            "it has no parameter " + parameter + Names.suggestion(parameter, parameters), argument);
      }
      if (given.contains(parameter)) {
        throw wrong(parameter + " is given twice", argument);
      }
      given.add(parameter);
      parts.add(asText(parameter, binder.bind(value), position));
      parts.add(text(SEPARATOR));
    }
    Scalar packed = given.isEmpty() ? parts.getFirst() : Calls.balanced("CONCAT", parts, position);
    return new Scalar.Call(new Packed(this, List.copyOf(given)), List.of(packed));
  }

  private Scalar asText(String parameter, Scalar value, Position position) {
    if (!dates.contains(parameter)) {
      return Conversions.implicit(value, SqlType.VARCHAR2, position);
    }
    Scalar date = Conversions.implicit(value, SqlType.DATE, position);
    return Calls.call("TO_CHAR", List.of(date, text(ISO_DATE)), position);
  }

  private DatabaseException wrong(String reason, Expression argument) {
    return ErrorCode.WRONG_ARGUMENTS.error(
        "wrong arguments in call to " + name + ": " + reason, argument.position());
  }

  private static Scalar text(String value) {
    return new Scalar.Literal(value, SqlType.VARCHAR2);
  }

  /** The function, of one text that holds the values of these parameters between separators. */
  public record Packed(PackageFunction function, List<String> given) implements ScalarFunction {
    private static final Method CALL = Methods.of(Packed.class, "call");

    public static void call(Text packed, Packed self, Text result) {
      String[] values = packed.toString().split(SEPARATOR, -1);
      Map<String, @Nullable Object> named = new HashMap<>();
      for (int index = 0; index < self.given.size(); index++) {
        named.put(self.given.get(index), values[index + 1].isEmpty() ? null : values[index + 1]);
      }
      var arguments = new Arguments(self.name(), self.function.parameters, List.of(), named);
      if (values.length != self.given.size() + 2) {
        throw arguments.wrong("an argument contains CHR(0)");
      }
      result.clear();
      result.append(self.function.body.apply(arguments));
    }

    @Override
    public String name() {
      return function.name;
    }

    @Override
    public List<SqlType> parameters() {
      return List.of(SqlType.VARCHAR2);
    }

    @Override
    public SqlType result() {
      return SqlType.CLOB;
    }

    @Override
    public Volatility volatility() {
      return Volatility.STATEMENT;
    }

    @Override
    public boolean canFail() {
      return true;
    }

    @Override
    public boolean propagatesNull() {
      return true;
    }

    @Override
    public Implementation specialize(List<Representation> arguments) {
      return new Implementation(
          CALL,
          List.of(Representation.widest(SqlType.VARCHAR2, arguments.getFirst().nullable())),
          List.of(this),
          Representation.widest(SqlType.CLOB, true),
          true);
    }
  }
}
