package dev.phalanx.function;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.SqlType.Family;
import dev.phalanx.data.Text;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.function.scratch.Scratch;
import dev.phalanx.runtime.StatementContext;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One {@link Builtin} method, with the SQL signature that its Java types give it.
 *
 * @param defaults the {@link Default}s of the last parameters
 */
record BuiltinMethod(
    Method method,
    Builtin declared,
    List<Family> parameters,
    List<String> defaults,
    Family result) {

  static BuiltinMethod of(Method method, Builtin declared) {
    List<Family> parameters = new ArrayList<>();
    List<String> defaults = new ArrayList<>();
    for (Parameter parameter : method.getParameters()) {
      Class<?> type = parameter.getType();
      if (type == StatementContext.class
          || type == SqlType.class
          || type == TextLimit.class
          || Scratch.class.isAssignableFrom(type)) {
        continue;
      }
      As family = parameter.getAnnotation(As.class);
      parameters.add(family == null ? familyOf(type) : family.value());
      Default omitted = parameter.getAnnotation(Default.class);
      if (omitted != null) {
        defaults.add(omitted.value());
      }
    }
    Class<?> returned = method.getReturnType();
    Family result = returned == void.class ? parameters.removeLast() : familyOf(returned);
    return new BuiltinMethod(
        method, declared, List.copyOf(parameters), List.copyOf(defaults), result);
  }

  /** The number of arguments that a call must have. */
  int required() {
    return parameters.size() - defaults.size();
  }

  /** How far the arguments are from the parameters, if they can be converted at all. */
  OptionalInt distanceFrom(List<SqlType> arguments) {
    if (arguments.size() < required() || arguments.size() > parameters.size()) {
      return OptionalInt.empty();
    }
    int distance = 0;
    for (int index = 0; index < arguments.size(); index++) {
      OptionalInt cost =
          ImplicitConversion.cost(arguments.get(index).family(), parameters.get(index));
      if (cost.isEmpty()) {
        return cost;
      }
      // The first argument counts double: it decides whether GREATEST compares text or numbers.
      distance += (index == 0 ? 2 : 1) * cost.getAsInt();
    }
    return OptionalInt.of(distance);
  }

  Overload bind(String name, List<SqlType> arguments) {
    List<SqlType> converted = new ArrayList<>();
    for (int index = 0; index < arguments.size(); index++) {
      converted.add(ImplicitConversion.target(arguments.get(index), parameters.get(index)));
    }
    return new Overload(
        name,
        this,
        List.copyOf(converted),
        declared.type().apply(result, converted),
        declared.fails() != FailureRule.NEVER,
        declared.volatility() == ScalarFunction.Volatility.ROW ? new Object() : this);
  }

  /** Whether the argument is a text whose NULL stands for its default. */
  boolean defaultsToNull(int argument) {
    return argument >= required() && defaults.get(argument - required()).isEmpty();
  }

  /** What the method takes after these arguments: defaults, the first one's type, a limit. */
  List<Object> constantsAfter(List<SqlType> arguments, SqlType resultType) {
    List<Object> constants = new ArrayList<>();
    for (int index = arguments.size(); index < parameters.size(); index++) {
      String value = defaults.get(index - required());
      constants.add(
          parameters.get(index) == Family.NUMBER
              ? Decimal.of(new BigDecimal(value))
              : Text.of(value));
    }
    if (List.of(method.getParameterTypes()).contains(SqlType.class)) {
      constants.add(arguments.getFirst());
    }
    if (List.of(method.getParameterTypes()).contains(TextLimit.class)) {
      constants.add(TextLimit.of(resultType));
    }
    return List.copyOf(constants);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BuiltinMethod that && method.equals(that.method);
  }

  @Override
  public int hashCode() {
    return method.hashCode();
  }

  private static Family familyOf(Class<?> type) {
    if (type == Decimal.class || type == int.class) {
      return Family.NUMBER;
    }
    if (type == Text.class) {
      return Family.TEXT;
    }
    return switch (type.getName()) {
      case "double" -> Family.DOUBLE;
      case "long" -> Family.DATETIME;
      case "boolean" -> Family.BOOLEAN;
      default -> throw new IllegalArgumentException("no SQL type for " + type);
    };
  }
}
