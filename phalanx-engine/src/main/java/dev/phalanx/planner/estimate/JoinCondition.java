package dev.phalanx.planner.estimate;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join's condition, divided into the equalities that a hash table can find and the rest. */
public record JoinCondition(List<Key> keys, List<Scalar> residual) {
  /** A value of the left side that must equal one of the right side. */
  public record Key(Scalar left, Scalar right, boolean nullsMatch) {
    public Scalar side(boolean isLeft) {
      return isLeft ? left : right;
    }

    public Scalar comparison() {
      return new Scalar.Comparison(
          nullsMatch ? ComparisonOperator.NOT_DISTINCT : ComparisonOperator.EQUAL, left, right);
    }
  }

  /**
   * A key is computed for every row of its side. So one that can fail is a key only if it comes
   * first, where no other conjunct guards it.
   */
  public static JoinCondition split(
      Relation.JoinKind kind, List<Scalar> conjuncts, AttributeSet left, AttributeSet right) {
    boolean nullAware =
        kind == Relation.JoinKind.NULL_AWARE_ANTI || kind == Relation.JoinKind.NULL_AWARE_MARK;
    List<Key> keys = new ArrayList<>();
    List<Scalar> residual = new ArrayList<>();
    for (Scalar conjunct : conjuncts) {
      Key key = asKey(conjunct, left, right);
      boolean isFirst = keys.isEmpty() && residual.isEmpty();
      if (key != null
          && (nullAware || (isHashable(key.left(), isFirst) && isHashable(key.right(), isFirst)))) {
        keys.add(key);
      } else {
        residual.add(conjunct);
      }
    }
    return new JoinCondition(keys, residual);
  }

  private static boolean isHashable(Scalar value, boolean mayFail) {
    return value instanceof Scalar.Reference
        || (!AttributeSet.EMPTY.covers(value)
            && !Scalars.isVolatile(value)
            && (mayFail || !Scalars.canFail(value)));
  }

  private static @Nullable Key asKey(Scalar conjunct, AttributeSet left, AttributeSet right) {
    if (!(conjunct instanceof Scalar.Comparison(var operator, Scalar first, Scalar second))) {
      return null;
    }
    boolean nullsMatch = operator == ComparisonOperator.NOT_DISTINCT;
    if (!nullsMatch && operator != ComparisonOperator.EQUAL) {
      return null;
    }
    if (left.covers(first) && right.covers(second)) {
      return new Key(first, second, nullsMatch);
    }
    return left.covers(second) && right.covers(first) ? new Key(second, first, nullsMatch) : null;
  }
}
