package dev.phalanx.function;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import java.lang.reflect.Method;
import java.util.List;

/** Enforces a rule on written rows: TRUE if its argument is, and the error if that is FALSE. */
public record CheckGuard(ErrorCode code, String reason) implements ScalarFunction {
  private static final ErrorCode VIOLATED = new ErrorCode(2290);
  private static final Method REQUIRE = Methods.of(CheckGuard.class, "require");

  public static CheckGuard ofConstraint(String table, String constraint) {
    return new CheckGuard(
        VIOLATED, "check constraint (" + constraint + ") violated by a row of table " + table);
  }

  public static boolean require(boolean holds, CheckGuard guard) {
    if (!holds) {
      throw guard.code.error(guard.reason);
    }
    return true;
  }

  @Override
  public String name() {
    return "CHECK";
  }

  @Override
  public List<SqlType> parameters() {
    return List.of(SqlType.BOOLEAN);
  }

  @Override
  public SqlType result() {
    return SqlType.BOOLEAN;
  }

  @Override
  public Volatility volatility() {
    return Volatility.IMMUTABLE;
  }

  @Override
  public boolean canFail() {
    return true;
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
    Representation result = Representation.widest(SqlType.BOOLEAN, arguments.getFirst().nullable());
    return new Implementation(REQUIRE, arguments, List.of(this), result, true);
  }
}
