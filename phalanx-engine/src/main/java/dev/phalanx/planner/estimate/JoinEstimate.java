package dev.phalanx.planner.estimate;

import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rows of a join. Of two joined columns, the one with the smaller domain is taken to refer to
 * the other, as a foreign key does, and each side's filters to be independent of the keys.
 */
public final class JoinEstimate {
  /** Nobody looks for rows without a match unless there are some. */
  private static final double LEAST_UNMATCHED = 0.05;

  /** Counts of distinct values are rough, so a column lacks some only if it has clearly fewer. */
  private static final double NEARLY_ALL = 0.85;

  /** One input, with the values of its keys. */
  private record Side(Profile rows, List<ValueProfile> keys, double comparable) {
    static Side of(Profile rows, List<JoinCondition.Key> keys, boolean isLeft) {
      List<ValueProfile> values = new ArrayList<>(keys.size());
      double comparable = 1;
      for (JoinCondition.Key key : keys) {
        values.add(rows.of(key.side(isLeft)));
        comparable *= key.nullsMatch() ? 1 : 1 - values.getLast().nullFraction();
      }
      return new Side(rows, values, comparable);
    }

    double distinctKeys() {
      double product = 1;
      for (ValueProfile key : keys) {
        product *= key.distinct();
      }
      return Math.min(rows.rows(), product);
    }
  }

  private final List<JoinCondition.Key> keys;
  private final Side left;
  private final Side right;
  private final AttributeSet attributes;
  private final double pairs;
  private final double leftMatched;
  private final double rightMatched;

  private JoinEstimate(Profile leftRows, Profile rightRows, JoinCondition condition) {
    keys = condition.keys();
    left = Side.of(leftRows, keys, true);
    right = Side.of(rightRows, keys, false);
    attributes = leftRows.attributes().union(rightRows.attributes());
    double product = leftRows.rows() * rightRows.rows();
    double residual =
        condition.residual().isEmpty()
            ? 1
            : Selectivity.of(
                new Profile(product, attributes, each -> sideOf(each).rows().of(each)),
                condition.residual());
    double domain = keyDomain();
    pairs = product * left.comparable() * right.comparable() * residual / domain;
    leftMatched = matchedShare(left, right, domain, residual);
    rightMatched = matchedShare(right, left, domain, residual);
  }

  public static Profile of(
      Relation.JoinKind kind,
      Profile left,
      Profile right,
      JoinCondition condition,
      Optional<Attribute> mark) {
    JoinEstimate estimate = new JoinEstimate(left, right, condition);
    return switch (kind) {
      case INNER -> new Profile(estimate.pairs, estimate.attributes, estimate::matchedValues);
      case LEFT -> estimate.outer(false);
      case FULL -> estimate.outer(true);
      case SEMI ->
          new Profile(
              left.rows() * estimate.leftMatched, left.attributes(), estimate::matchedValues);
      case ANTI, NULL_AWARE_ANTI ->
          left.withRows(left.rows() * Math.max(LEAST_UNMATCHED, 1 - estimate.leftMatched));
      case MARK, NULL_AWARE_MARK -> Estimator.extended(left, mark.orElseThrow(), 2);
    };
  }

  /**
   * The number of values that the keys take together. Keys that come from one table on each side
   * are a composite key, which has no more values than the table that holds them all has rows.
   */
  private double keyDomain() {
    double[] composites = new double[keys.size()];
    for (int key = 0; key < keys.size(); key++) {
      double domain = left.keys().get(key).domainWith(right.keys().get(key));
      composites[key] = domain;
      for (int earlier = 0; earlier < key; earlier++) {
        double leftRows = sharedRows(left, earlier, key);
        double rightRows = sharedRows(right, earlier, key);
        if (Double.isFinite(leftRows) && Double.isFinite(rightRows)) {
          double least = Math.max(composites[earlier], domain);
          Side smaller = leftRows < rightRows ? left : right;
          boolean isSample = lacksValues(smaller, earlier) || lacksValues(smaller, key);
          double rows = isSample ? Math.max(leftRows, rightRows) : Math.min(leftRows, rightRows);
          composites[earlier] = Math.clamp(rows, least, composites[earlier] * domain);
          composites[key] = 1;
          break;
        }
      }
    }
    double product = 1;
    for (double composite : composites) {
      product *= composite;
    }
    return product;
  }

  /** Whether the side's table has only some of the other's values, as returns have of sales. */
  private boolean lacksValues(Side side, int key) {
    double most = Math.max(left.keys().get(key).domain(), right.keys().get(key).domain());
    return side.keys().get(key).domain() < NEARLY_ALL * most;
  }

  private static double sharedRows(Side side, int first, int second) {
    return side.keys().get(first).lineage().rowsSharedWith(side.keys().get(second).lineage());
  }

  private static double matchedShare(Side side, Side other, double domain, double residual) {
    double distinct = other.distinctKeys();
    double candidates = other.rows().rows() / Math.min(distinct, domain);
    return side.comparable()
        * Math.min(1, distinct / domain)
        * (1 - Math.pow(1 - residual, candidates));
  }

  private ValueProfile matchedValues(Attribute attribute) {
    boolean isLeft = left.rows().attributes().contains(attribute);
    Side side = isLeft ? left : right;
    double matched = isLeft ? leftMatched : rightMatched;
    for (int key = 0; key < keys.size(); key++) {
      if (keys.get(key).side(isLeft) instanceof Scalar.Reference(Attribute own)
          && own.equals(attribute)) {
        ValueProfile values = side.keys().get(key);
        ValueProfile other = (isLeft ? right : left).keys().get(key);
        double byThisKey = Math.max(Double.MIN_NORMAL, values.shareFoundIn(other));
        return values.matched(other).sampled(side.rows().rows() * byThisKey, matched / byThisKey);
      }
    }
    return side.rows().of(attribute).sampled(side.rows().rows(), matched);
  }

  private Profile outer(boolean isFull) {
    double leftOnly = left.rows().rows() * (1 - leftMatched);
    double rightOnly = isFull ? right.rows().rows() * (1 - rightMatched) : 0;
    double rows = Math.max(left.rows().rows(), pairs + leftOnly + rightOnly);
    return new Profile(
        rows,
        attributes,
        attribute -> {
          if (left.rows().attributes().contains(attribute)) {
            ValueProfile values = left.rows().of(attribute);
            return isFull ? values.nullExtended(rightOnly / rows) : values;
          }
          ValueProfile values = isFull ? right.rows().of(attribute) : matchedValues(attribute);
          return values.nullExtended(Math.max(LEAST_UNMATCHED, leftOnly / rows));
        });
  }

  private Side sideOf(Attribute attribute) {
    return left.rows().attributes().contains(attribute) ? left : right;
  }
}
