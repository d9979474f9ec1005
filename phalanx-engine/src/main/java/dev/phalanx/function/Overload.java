package dev.phalanx.function;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link BuiltinMethod} chosen for the types of one call.
 *
 * @param identity differs between calls that must not share a result, as two random numbers
 */
record Overload(
    String name,
    BuiltinMethod builtin,
    List<SqlType> parameters,
    SqlType result,
    boolean canFail,
    Object identity)
    implements ScalarFunction {
  @Override
  public Volatility volatility() {
    return builtin.declared().volatility();
  }

  @Override
  public ScalarFunction withLiterals(List<@Nullable Object> literals) {
    return canFail && builtin.declared().fails().isRuledOutBy(literals)
        ? new Overload(name, builtin, parameters, result, false, identity)
        : this;
  }

  @Override
  public boolean isPortable() {
    return true;
  }

  @Override
  public boolean propagatesNull() {
    return builtin.declared().propagatesNull()
        && !builtin.defaults().subList(0, parameters.size() - builtin.required()).contains("");
  }

  @Override
  public boolean acceptsNull(int argument) {
    return !builtin.declared().propagatesNull() || builtin.defaultsToNull(argument);
  }

  @Override
  public Implementation specialize(List<Representation> arguments) {
    return builtin
        .declared()
        .range()
        .apply(new Call(result, parameters, arguments, general(arguments)));
  }

  /** The annotated method itself, with no more said of its result than the type says. */
  Implementation general(List<Representation> arguments) {
    List<Representation> converted = new ArrayList<>();
    boolean nullable = Representation.widest(result, true) instanceof Representation.Bytes;
    for (int index = 0; index < arguments.size(); index++) {
      Representation argument = arguments.get(index);
      converted.add(Call.generalForm(parameters.get(index), argument));
      nullable |= argument.nullable() && !acceptsNull(index);
    }
    Method method = builtin.method();
    Representation widest =
        method.getReturnType() == int.class
            ? new Representation.Fixed(0, Integer.MIN_VALUE, Integer.MAX_VALUE, 1, nullable)
            : Call.generalForm(result, Call.anyValueOf(result, nullable));
    // A NUMBER or a text can always outgrow its limit.
    boolean mayThrow = canFail() || method.getReturnType() == void.class;
    return new Implementation(
        method,
        List.copyOf(converted),
        builtin.constantsAfter(parameters, result),
        widest,
        mayThrow);
  }

  @Override
  public String toString() {
    return name;
  }
}
