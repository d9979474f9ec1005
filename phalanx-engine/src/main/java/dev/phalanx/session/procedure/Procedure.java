package dev.phalanx.session.procedure;

import dev.phalanx.runtime.Arguments;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.state.SessionState;
import java.util.List;
import java.util.Optional;

/**
 * A procedure or function of a built-in package.
 *
 * @param name with its package, such as {@code DBMS_SQLDIAG.DROP_SQL_PATCH}
 * @param parameters in their order; those that can only be given by name come last
 */
public record Procedure(String name, List<String> parameters, boolean isFunction, Body body) {
  /** What a call does. If it throws, it has had no effect. */
  @FunctionalInterface
  public interface Body {
    /** Gives a function's result, or else nothing. */
    Optional<String> run(SessionState session, StatementContext context, Arguments arguments);
  }
}
