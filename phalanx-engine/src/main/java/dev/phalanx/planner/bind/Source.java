package dev.phalanx.planner.bind;

import dev.phalanx.data.SqlType;
import dev.phalanx.planner.bind.expression.Constants;
import dev.phalanx.planner.bind.expression.CounterBound;
import dev.phalanx.planner.bind.expression.ExpressionBinder;
import dev.phalanx.planner.bind.expression.Syntax;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.scope.Stage;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.sql.tree.Expression;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a FROM clause, or of a part of one, and the names that their columns go by. */
record Source(Relation rows, Namespace names) {
  static boolean isRownum(Expression expression) {
    return Syntax.isWord(expression, Namespace.ROWNUM);
  }

  /**
   * The rows that pass a WHERE clause. ROWNUM advances only when a row passes, so a comparison with
   * it is a limit on what the other conditions let through.
   */
  Source where(@Nullable Expression condition, QueryBinder queries) {
    if (condition == null) {
      return this;
    }
    ExpressionBinder binder = queries.expressions(names, Stage.Rows.in("WHERE"));
    List<Scalar> terms = new ArrayList<>();
    long limit = Long.MAX_VALUE;
    for (Expression conjunct : Syntax.conjuncts(condition)) {
      List<CounterBound> bounds = CounterBound.in(conjunct, Source::isRownum);
      if (bounds.isEmpty()) {
        terms.add(binder.condition(conjunct));
      }
      for (CounterBound bound : bounds) {
        Scalar scalar = binder.bind(bound.bound());
        queries.context().noteEvaluated(scalar);
        BigDecimal value =
            Constants.number(
                scalar, queries.context(), "a bound on ROWNUM", bound.bound().position());
        limit = Math.min(limit, bound.lastPassing(1, value));
      }
    }
    Relation passed = terms.isEmpty() ? rows : new Relation.Filter(rows, Scalars.and(terms));
    return new Source(
        limit == Long.MAX_VALUE ? passed : new Relation.Limit(passed, 0, limit), names);
  }

  /** The same rows with ROWNUM. */
  Source numbered(PlanningContext context) {
    Attribute number = context.newAttribute(Namespace.ROWNUM, SqlType.NUMBER);
    return new Source(
        new Relation.NumberRows(rows, number, List.of()),
        names.withPseudoColumn(Namespace.ROWNUM, number));
  }
}
