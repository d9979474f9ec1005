package dev.phalanx.planner.rewrite.join;

import dev.phalanx.data.Lists;
import dev.phalanx.data.SqlType;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.RelationCopy;
import dev.phalanx.planner.rewrite.algebra.RowCounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Gives keys to an inner join on {@code a.x = b.x OR a.y = b.y}, which would otherwise compare all
 * pairs. The rows of both sides are repeated for each alternative, with its number and its key. A
 * pair counts only for the first alternative that it satisfies.
 */
public final class HashAlternativeKeys {
  static final int MAX_ALTERNATIVES = 8;

  private final PlanningContext context;

  private HashAlternativeKeys(PlanningContext context) {
    this.context = context;
  }

  public static Relation apply(Relation root, PlanningContext context) {
    StatementHints hints = context.hints();
    // A hinted order or method is for the join as it was written.
    boolean isFree = hints.on(Topic.METHOD).isEmpty() && hints.on(Topic.ORDER).isEmpty();
    boolean isWanted =
        hints.on(Topic.EXPAND_ALTERNATIVES).stream().findFirst().map(Request::value).orElse(isFree);
    return isWanted ? new HashAlternativeKeys(context).rewrite(root, List.of()) : root;
  }

  /**
   * Rewrites a relation.
   *
   * @param above the conditions of the inner joins that can be reordered with it
   */
  private Relation rewrite(Relation relation, List<Scalar> above) {
    if (!(relation instanceof Relation.Join original)
        || original.kind() != Relation.JoinKind.INNER) {
      return Relations.mapInputs(relation, input -> rewrite(input, List.of()));
    }
    List<Scalar> conjuncts = Scalars.conjuncts(original.condition());
    List<Scalar> enclosing = Lists.concat(above, conjuncts);
    Relation.Join join =
        (Relation.Join) Relations.mapInputs(original, input -> rewrite(input, enclosing));
    for (Scalar conjunct : conjuncts) {
      if (conjunct instanceof Scalar.Or(var alternatives)
          && alternatives.size() <= MAX_ALTERNATIVES
          && !Scalars.isVolatile(conjunct)
          && mustCompareAllPairs(join, enclosing)) {
        List<JoinCondition.Key> keys =
            alternatives.stream().flatMap(each -> key(each, join).stream()).toList();
        if (keys.size() == alternatives.size()) {
          context.hints().on(Topic.EXPAND_ALTERNATIVES).forEach(Request::markUsed);
          context.hints().pin("OR_EXPAND");
          return keyed(join, alternatives, keys);
        }
      }
    }
    return join;
  }

  /** Not so if equalities reach both sides, since another order of the joins may then have keys. */
  private static boolean mustCompareAllPairs(Relation.Join join, List<Scalar> conditions) {
    Set<Attribute> equated = new HashSet<>();
    conditions.stream()
        .filter(Conditions::equatesColumns)
        .forEach(each -> Scalars.collectReferences(each, equated));
    List<Relation> sides = Relations.inputs(join);
    return sides.stream().anyMatch(side -> Collections.disjoint(equated, side.output()))
        && sides.stream().noneMatch(side -> RowCounts.isAtMostOne(side) || hasProduct(side));
  }

  private static boolean hasProduct(Relation relation) {
    return relation instanceof Relation.Join join
        && (Scalars.conjuncts(join.condition()).stream().noneMatch(Conditions::equatesColumns)
            || hasProduct(join.left())
            || hasProduct(join.right()));
  }

  static Optional<JoinCondition.Key> key(Scalar alternative, Relation.Join join) {
    List<Scalar> safe =
        Scalars.conjuncts(alternative).stream().filter(term -> !Scalars.canFail(term)).toList();
    return JoinCondition.split(
            join.kind(),
            safe,
            AttributeSet.of(join.left().output()),
            AttributeSet.of(join.right().output()))
        .keys()
        .stream()
        .filter(key -> !key.nullsMatch())
        .findFirst();
  }

  private Relation keyed(
      Relation.Join join, List<Scalar> alternatives, List<JoinCondition.Key> keys) {
    Relation left = repeated(join.left(), keys.stream().map(JoinCondition.Key::left).toList());
    Relation right = repeated(join.right(), keys.stream().map(JoinCondition.Key::right).toList());
    List<Attribute> leftKeys = left.output();
    List<Attribute> rightKeys = right.output();
    Scalar number = leftKeys.get(keys.size()).reference();
    List<Scalar> conjuncts = new ArrayList<>();
    List<Scalar> numbers = new ArrayList<>();
    for (int index = 0; index < keys.size(); index++) {
      conjuncts.add(Conditions.notDistinct(leftKeys.get(index), rightKeys.get(index)));
      numbers.add(Scalars.number(index));
    }
    numbers.add(Conditions.nullOf(SqlType.NUMBER));
    conjuncts.add(
        new Scalar.Comparison(
            ComparisonOperator.EQUAL, number, rightKeys.get(keys.size()).reference()));
    conjuncts.addAll(Scalars.conjuncts(join.condition()));
    conjuncts.add(
        new Scalar.Comparison(
            ComparisonOperator.EQUAL,
            new Scalar.Case(alternatives, numbers, SqlType.NUMBER),
            number));
    return Projections.withOutput(
        new Relation.Join(join.kind(), left, right, Scalars.and(conjuncts)), join.output());
  }

  /**
   * The side's rows after a column for each key and one for the alternative's number. The other
   * alternatives' keys are NULL. So is the number if the row's own key is, which matches nothing.
   */
  private Relation repeated(Relation side, List<Scalar> keys) {
    RelationCopy copy = new RelationCopy(side, context);
    List<Attribute> output = new ArrayList<>();
    List<List<Scalar>> rows = new ArrayList<>();
    for (Scalar written : keys) {
      Scalar key = copy.of(written);
      output.add(
          context.newAttribute(
              written instanceof Scalar.Reference(Attribute column) ? column.label() : "KEY",
              key.type()));
      List<Scalar> row = new ArrayList<>();
      keys.forEach(
          other -> row.add(row.size() == rows.size() ? key : Conditions.nullOf(other.type())));
      row.add(Conditions.when(new Scalar.Not(new Scalar.IsNull(key)), Scalars.number(rows.size())));
      copy.of(side.output()).forEach(column -> row.add(column.reference()));
      rows.add(row);
    }
    output.add(context.newAttribute("ALTERNATIVE", SqlType.NUMBER));
    output.addAll(side.output());
    return new Relation.Expand(copy.relation(), output, rows);
  }
}
