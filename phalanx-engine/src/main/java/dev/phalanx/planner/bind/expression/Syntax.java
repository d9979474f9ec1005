package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.Lists;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.OverClause;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Questions about expressions that are not bound yet. Nothing here looks inside a subquery. */
public final class Syntax {
  private Syntax() {}

  /** Whether the expression, or any operand at any depth, passes the test. */
  public static boolean anyMatch(Expression expression, Predicate<Expression> test) {
    return test.test(expression) || anyMatch(operands(expression), test);
  }

  public static boolean anyMatch(List<Expression> expressions, Predicate<Expression> test) {
    for (Expression expression : expressions) {
      if (anyMatch(expression, test)) {
        return true;
      }
    }
    return false;
  }

  /** The expressions, and operands at any depth, that pass the test, in the order of the text. */
  public static List<Expression> findAll(List<Expression> expressions, Predicate<Expression> test) {
    List<Expression> found = new ArrayList<>();
    for (Expression expression : expressions) {
      if (test.test(expression)) {
        found.add(expression);
      }
      found.addAll(findAll(operands(expression), test));
    }
    return found;
  }

  /** Whether the expression is just this word, without a qualifier. */
  public static boolean isWord(Expression expression, String word) {
    return expression instanceof Expression.Reference(QualifiedName name)
        && name.isWord()
        && name.name().equals(word);
  }

  /** Whether the expression itself, not an operand, holds a query. */
  public static boolean hasQuery(Expression expression) {
    return expression instanceof Expression.Subquery
        || expression instanceof Expression.Exists
        || expression instanceof Expression.QuantifiedQuery;
  }

  public static boolean isAggregate(Expression expression) {
    return expression instanceof Expression.CountRows
        || expression instanceof Expression.Keep
        || expression instanceof Expression.WithinGroup
        || (expression instanceof Expression.Call call
            && AggregateBinder.NAMES.contains(call.function().toString()));
  }

  /** Whether it is an aggregate of aggregates, such as {@code MAX(COUNT(*))}. */
  public static boolean isNestedAggregate(Expression expression) {
    return isAggregate(expression) && anyMatch(operands(expression), Syntax::isAggregate);
  }

  /** The terms of a conjunction, flattened. */
  public static List<Expression> conjuncts(Expression condition) {
    return condition instanceof Expression.And and
        ? and.operands().stream().flatMap(operand -> conjuncts(operand).stream()).toList()
        : List.of(condition);
  }

  /** The direct operands, in the order of the text. A call and its clauses are one expression. */
  public static List<Expression> operands(Expression expression) {
    return switch (expression) {
      case Expression.Literal _,
          Expression.Bind _,
          Expression.Reference _,
          Expression.CountRows _,
          Expression.Default _,
          Expression.Exists _,
          Expression.Subquery _ ->
          List.of();
      case Expression.Negate negate -> List.of(negate.operand());
      case Expression.Binary binary -> List.of(binary.left(), binary.right());
      case Expression.Comparison comparison -> List.of(comparison.left(), comparison.right());
      case Expression.And and -> and.operands();
      case Expression.Or or -> or.operands();
      case Expression.Not not -> List.of(not.operand());
      case Expression.IsNull isNull -> List.of(isNull.operand());
      case Expression.IsTruth isTruth -> List.of(isTruth.operand());
      case Expression.IsDistinct distinct -> List.of(distinct.left(), distinct.right());
      case Expression.Between between -> List.of(between.operand(), between.low(), between.high());
      case Expression.Like like ->
          Stream.concat(Stream.of(like.operand(), like.pattern()), Stream.ofNullable(like.escape()))
              .toList();
      case Expression.QuantifiedList list ->
          Stream.concat(Stream.of(list.operand()), list.items().stream()).toList();
      case Expression.QuantifiedQuery quantified -> List.of(quantified.operand());
      case Expression.Row row -> row.items();
      case Expression.Case choice -> operands(choice);
      case Expression.Cast cast -> List.of(cast.operand());
      case Expression.Extract extract -> List.of(extract.operand());
      case Expression.Trim trim ->
          Stream.concat(Stream.ofNullable(trim.character()), Stream.of(trim.operand())).toList();
      case Expression.Call call -> call.arguments();
      case Expression.Analytic analytic ->
          Lists.concat(operands(analytic.function()), operands(analytic.window()));
      case Expression.WithinGroup ordered ->
          Lists.concat(ordered.call().arguments(), sorted(ordered.keys()));
      case Expression.Keep keep -> Lists.concat(operands(keep.aggregate()), sorted(keep.keys()));
      case Expression.Filtered filtered -> List.of(filtered.function(), filtered.condition());
      case Expression.OuterJoined marked -> List.of(marked.column());
      case Expression.Prior prior -> List.of(prior.operand());
      case Expression.ConnectByRoot root -> List.of(root.operand());
      case Expression.AtTimeZone zoned ->
          Stream.concat(Stream.of(zoned.operand()), Stream.ofNullable(zoned.zone())).toList();
      case Expression.IntervalBetween interval -> List.of(interval.left(), interval.right());
      case Expression.IsNonFinite test -> List.of(test.operand());
      case Expression.FormattedCast cast -> Lists.concat(List.of(cast.operand()), cast.formats());
      case Expression.OrDefault guarded -> List.of(guarded.conversion(), guarded.fallback());
      case Expression.Named named -> List.of(named.operand());
      case Expression.Convertible test -> List.of(test.conversion());
    };
  }

  static ComparisonOperator operator(Expression.Relation relation) {
    return switch (relation) {
      case EQUAL -> ComparisonOperator.EQUAL;
      case NOT_EQUAL -> ComparisonOperator.NOT_EQUAL;
      case LESS -> ComparisonOperator.LESS;
      case LESS_OR_EQUAL -> ComparisonOperator.LESS_OR_EQUAL;
      case GREATER -> ComparisonOperator.GREATER;
      case GREATER_OR_EQUAL -> ComparisonOperator.GREATER_OR_EQUAL;
    };
  }

  static String symbol(Expression.Operator operator) {
    return switch (operator) {
      case ADD -> "+";
      case SUBTRACT -> "-";
      case MULTIPLY -> "*";
      case DIVIDE -> "/";
      case CONCATENATE -> "||";
    };
  }

  private static List<Expression> operands(OverClause window) {
    List<Expression> keys = Lists.concat(window.partitionBy(), sorted(window.orderBy()));
    OverClause.Frame frame = window.frame();
    return frame == null
        ? keys
        : Lists.concat(
            keys,
            Stream.of(frame.start(), frame.end())
                .flatMap(bound -> Stream.ofNullable(bound.offset()))
                .toList());
  }

  private static List<Expression> sorted(List<Query.SortKey> keys) {
    return keys.stream().map(Query.SortKey::expression).toList();
  }

  private static List<Expression> operands(Expression.Case choice) {
    List<Expression> operands = new ArrayList<>();
    if (choice.operand() != null) {
      operands.add(choice.operand());
    }
    for (Expression.When branch : choice.branches()) {
      operands.add(branch.test());
      operands.add(branch.result());
    }
    if (choice.otherwise() != null) {
      operands.add(choice.otherwise());
    }
    return operands;
  }
}
