package dev.phalanx.function;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.runtime.StatementContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function or operator whose overload has been chosen. Instances are values: two that are equal
 * compute the same thing.
 */
public interface ScalarFunction {
  /** How long a result stays the same for the same arguments and settings. */
  enum Volatility {
    /** For ever, except that a date read from text takes what it omits from the current month. */
    IMMUTABLE,
    STATEMENT,
    ROW
  }

  /** The name in upper case, or an operator's symbol. */
  String name();

  /**
   * The types that the binder converts the arguments to, where {@link Functions#needsConversion}.
   */
  List<SqlType> parameters();

  SqlType result();

  Volatility volatility();

  /** Whether some arguments raise an error, beyond the overflow of NUMBER or VARCHAR2 itself. */
  boolean canFail();

  /**
   * This function for a call with these literals, which may prove that it cannot fail. A null
   * stands for any other argument.
   */
  default ScalarFunction withLiterals(List<@Nullable Object> literals) {
    return this;
  }

  /** Whether another instance can compute it, which has only a copy of the statement's context. */
  default boolean isPortable() {
    return false;
  }

  /** The context that its method is given. */
  default StatementContext contextFrom(StatementContext statement) {
    return statement;
  }

  /** Whether any NULL argument makes the result NULL. */
  boolean propagatesNull();

  /** Whether this argument is a text whose NULL is passed on, as an empty one. */
  default boolean acceptsNull(int argument) {
    return !propagatesNull();
  }

  /**
   * The fastest method that is right for all arguments of these representations. A constant number
   * shows as a Fixed range of one value, and a constant text as a dictionary of one entry.
   */
  Implementation specialize(List<Representation> arguments);
}
