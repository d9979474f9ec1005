package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.function.scratch.LastCompiled;
import dev.phalanx.function.scratch.Scratch;
import dev.phalanx.runtime.StatementContext;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a conversion of one to three texts succeeds: VALIDATE_CONVERSION, and the test behind
 * DEFAULT ON CONVERSION ERROR.
 */
public record Trial(ScalarFunction conversion) implements ScalarFunction {
  private static final int MAX_ARGUMENTS = 3;

  /** The conversion's method for one call site, with all but its arguments filled in. */
  public static final class Site implements Scratch {
    private @Nullable MethodHandle bound;
  }

  public static boolean succeeds(
      Text value,
      Text model,
      Text nls,
      Implementation conversion,
      StatementContext context,
      Site site)
      throws Throwable {
    if (site.bound == null) {
      site.bound = bind(conversion, context);
    }
    try {
      site.bound.invokeExact(value, model, nls);
      return true;
    } catch (DatabaseException _) {
      return false;
    }
  }

  @Override
  public String name() {
    return "VALIDATE_CONVERSION";
  }

  @Override
  public List<SqlType> parameters() {
    return conversion.parameters();
  }

  @Override
  public SqlType result() {
    return SqlType.BOOLEAN;
  }

  @Override
  public Volatility volatility() {
    return conversion.volatility();
  }

  @Override
  public boolean canFail() {
    return false;
  }

  @Override
  public boolean isPortable() {
    return true;
  }

  @Override
  public boolean propagatesNull() {
    return true;
  }

  @Override
  public Implementation specialize(List<Representation> arguments) {
    Implementation tried = conversion.specialize(arguments);
    List<Object> constants =
        new ArrayList<>(
            Collections.nCopies(MAX_ARGUMENTS - arguments.size(), LastCompiled.NO_OPTIONS));
    constants.add(tried);
    boolean nullable = arguments.stream().anyMatch(Representation::nullable);
    return new Implementation(
        Methods.of(Trial.class, "succeeds"),
        tried.arguments(),
        constants,
        Representation.widest(SqlType.BOOLEAN, nullable),
        false);
  }

  private static MethodHandle bind(Implementation conversion, StatementContext context)
      throws ReflectiveOperationException {
    int arguments = conversion.arguments().size();
    Class<?>[] parameters = conversion.method().getParameterTypes();
    List<Object> rest = new ArrayList<>(conversion.constants());
    while (arguments + rest.size() < parameters.length) {
      Class<?> parameter = parameters[arguments + rest.size()];
      rest.add(
          parameter == StatementContext.class ? context : parameter.getConstructor().newInstance());
    }
    MethodHandle method = MethodHandles.lookup().unreflect(conversion.method());
    return MethodHandles.dropArguments(
        MethodHandles.dropReturn(MethodHandles.insertArguments(method, arguments, rest.toArray())),
        arguments,
        Collections.<Class<?>>nCopies(MAX_ARGUMENTS - arguments, Text.class));
  }
}
