package dev.phalanx.planner.rewrite.algebra;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.Set;

/** Finds the conditions that discard null-extended rows. It errs on the side of not knowing. */
public final class NullRejection {
  private NullRejection() {}

  /** Whether the condition cannot be true in a row where all these attributes are NULL. */
  public static boolean rejects(Scalar condition, Set<Attribute> nulls) {
    return switch (condition) {
      case Scalar.And(var terms) -> terms.stream().anyMatch(term -> rejects(term, nulls));
      case Scalar.Or(var terms) -> terms.stream().allMatch(term -> rejects(term, nulls));
      case Scalar.Not(Scalar.IsNull(Scalar operand)) -> isNull(operand, nulls);
      default -> isNull(condition, nulls);
    };
  }

  private static boolean isNull(Scalar scalar, Set<Attribute> nulls) {
    return switch (scalar) {
      case Scalar.Reference(Attribute attribute) -> nulls.contains(attribute);
      case Scalar.Parameter _ -> false;
      case Scalar.Literal literal -> literal.value() == null;
      case Scalar.Call call when !call.function().propagatesNull() -> false;
      case Scalar.Comparison comparison
          when comparison.operator() == ComparisonOperator.NOT_DISTINCT ->
          false;
      case Scalar.Call _, Scalar.Comparison _, Scalar.Not _, Scalar.InList _ ->
          Scalars.operands(scalar).stream().anyMatch(operand -> isNull(operand, nulls));
      case Scalar.And _, Scalar.Or _, Scalar.Coalesce _ ->
          Scalars.operands(scalar).stream().allMatch(operand -> isNull(operand, nulls));
      case Scalar.Case choice -> {
        for (int arm = 0; arm < choice.conditions().size(); arm++) {
          if (!isNull(choice.results().get(arm), nulls)
              && !rejects(choice.conditions().get(arm), nulls)) {
            yield false;
          }
        }
        yield isNull(choice.results().getLast(), nulls);
      }
      case Scalar.IsNull _, Scalar.Subquery _ -> false;
    };
  }
}
