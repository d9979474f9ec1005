package dev.phalanx.function;

import dev.phalanx.data.Decimal;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.SqlType.Family;
import dev.phalanx.data.Text;
import dev.phalanx.runtime.StatementContext;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One {@link Builtin} method, with the SQL signature that its Java types give it. */
record Definition(Method method, Builtin declared, List<Family> parameters, Family result) {
  static Definition of(Method method, Builtin declared) {
    List<Family> parameters = new ArrayList<>();
    for (Class<?> type : method.getParameterTypes()) {
      if (type != StatementContext.class && !Scratch.class.isAssignableFrom(type)) {
        parameters.add(familyOf(type));
      }
    }
    Class<?> returned = method.getReturnType();
    Family result = returned == void.class ? parameters.removeLast() : familyOf(returned);
    return new Definition(method, declared, List.copyOf(parameters), result);
  }

  /** How far the arguments are from the parameters, if they can be converted at all. */
  OptionalInt distanceFrom(List<SqlType> arguments) {
    if (arguments.size() != parameters.size()) {
      return OptionalInt.empty();
    }
    int distance = 0;
    for (int index = 0; index < parameters.size(); index++) {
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
    for (int index = 0; index < parameters.size(); index++) {
      converted.add(ImplicitConversion.target(arguments.get(index), parameters.get(index)));
    }
    return new Overload(
        name,
        this,
        List.copyOf(converted),
        declared.type().apply(result, converted),
        declared.fails() != FailureRule.NEVER);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Definition that && method.equals(that.method);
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
