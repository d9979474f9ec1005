package dev.phalanx.planner.rewrite.algebra;

import dev.phalanx.data.SqlType;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.List;

/** Building and classifying conditions. */
public final class Conditions {
  public static final Scalar UNKNOWN = nullOf(SqlType.BOOLEAN);

  private Conditions() {}

  public static Scalar nullOf(SqlType type) {
    return new Scalar.Literal(null, type);
  }

  public static boolean isNullLiteral(Scalar scalar) {
    return scalar instanceof Scalar.Literal literal && literal.value() == null;
  }

  public static Scalar or(List<Scalar> terms) {
    return switch (terms.size()) {
      case 0 -> Scalars.FALSE;
      case 1 -> terms.getFirst();
      default -> new Scalar.Or(List.copyOf(terms));
    };
  }

  public static Scalar notDistinct(Attribute left, Attribute right) {
    return new Scalar.Comparison(
        ComparisonOperator.NOT_DISTINCT, left.reference(), right.reference());
  }

  /** The value where the condition is true, and NULL elsewhere. */
  public static Scalar when(Scalar condition, Scalar value) {
    return new Scalar.Case(List.of(condition), List.of(value, nullOf(value.type())), value.type());
  }

  /** A count, with zero for the NULL that stands for a missing group. */
  public static Scalar zeroIfNull(Attribute count) {
    return new Scalar.Coalesce(List.of(count.reference(), Scalars.number(0)), count.type());
  }

  public static Scalar.Comparison mirrored(Scalar.Comparison comparison) {
    return new Scalar.Comparison(
        comparison.operator().mirrored(),
        /* left= */ comparison.right(),
        /* right= */ comparison.left());
  }

  /** Whether the condition equates two scalars that both read columns, as a join's key does. */
  public static boolean equatesColumns(Scalar condition) {
    return condition instanceof Scalar.Comparison comparison
        && isEquality(comparison)
        && !Scalars.references(comparison.left()).isEmpty()
        && !Scalars.references(comparison.right()).isEmpty();
  }

  public static boolean isEquality(Scalar.Comparison comparison) {
    return comparison.operator() == ComparisonOperator.EQUAL
        || comparison.operator() == ComparisonOperator.NOT_DISTINCT;
  }

  /** The rows that satisfy all conjuncts, of which there may be none. */
  public static Relation filter(Relation input, List<Scalar> conjuncts) {
    return conjuncts.isEmpty() ? input : new Relation.Filter(input, Scalars.and(conjuncts));
  }
}
