package dev.phalanx.planner.represent;

import dev.phalanx.codegen.Projection;
import dev.phalanx.data.DatabaseException;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.runtime.StatementContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates what does not depend on a row, with the same loops that evaluate rows. */
public final class ConstantFolder {
  private ConstantFolder() {}

  /**
   * Replaces each constant part by its value. A part that raises an error stays, since no row may
   * ever reach it; so does one that changes from statement to statement, since plans are reused.
   */
  public static Scalar fold(Scalar scalar, StatementContext context) {
    if (scalar instanceof Scalar.Literal || scalar instanceof Scalar.Reference) {
      return scalar;
    }
    Scalar folded = Scalars.mapOperands(scalar, operand -> fold(operand, context));
    if (!isFoldable(folded)) {
      return folded;
    }
    try {
      return new Scalar.Literal(evaluate(folded, context), folded.type());
    } catch (DatabaseException _) {
      return folded;
    }
  }

  /** The boxed value of a scalar that has no references and no subqueries. */
  public static @Nullable Object evaluate(Scalar scalar, StatementContext context) {
    if (scalar instanceof Scalar.Literal literal) {
      return literal.value();
    }
    return Projection.evaluate(new ScalarLowering(List.of(), List.of()).lower(scalar), context);
  }

  private static boolean isFoldable(Scalar scalar) {
    if (scalar instanceof Scalar.Subquery
        || (scalar instanceof Scalar.Call call
            && call.function().volatility() != ScalarFunction.Volatility.IMMUTABLE)) {
      return false;
    }
    for (Scalar operand : Scalars.operands(scalar)) {
      if (!(operand instanceof Scalar.Literal)) {
        return false;
      }
    }
    return true;
  }
}
