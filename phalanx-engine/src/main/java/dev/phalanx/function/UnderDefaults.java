package dev.phalanx.function;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.runtime.parameter.Settings;
import java.util.List;

/**
 * A function that does not see the session's settings, such as its language and separators. A value
 * that is stored for everyone must not depend on who computed it.
 */
public record UnderDefaults(ScalarFunction function) implements ScalarFunction {
  @Override
  public StatementContext contextFrom(StatementContext statement) {
    return statement.with(Settings.DEFAULTS);
  }

  @Override
  public String name() {
    return function.name();
  }

  @Override
  public List<SqlType> parameters() {
    return function.parameters();
  }

  @Override
  public SqlType result() {
    return function.result();
  }

  @Override
  public Volatility volatility() {
    return function.volatility();
  }

  @Override
  public boolean canFail() {
    return function.canFail();
  }

  @Override
  public boolean isPortable() {
    return function.isPortable();
  }

  @Override
  public boolean propagatesNull() {
    return function.propagatesNull();
  }

  @Override
  public boolean acceptsNull(int argument) {
    return function.acceptsNull(argument);
  }

  @Override
  public Implementation specialize(List<Representation> arguments) {
    return function.specialize(arguments);
  }
}
