package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.data.SqlType;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Replaces the subqueries in one operator's scalars by attributes of joins below it. */
final class SubqueryRemoval {
  private final PlanningContext context;
  private final OuterRows outer;
  private final StoredResults stored;
  private final UnaryOperator<Relation> unnest;
  private final Map<Lookup, List<Scalar>> joinedRows = new HashMap<>();

  /** A single-row subquery, with the guards that its result depends on. */
  private record Lookup(Relation query, List<Scalar> guards) {}

  SubqueryRemoval(
      PlanningContext context,
      OuterRows outer,
      StoredResults stored,
      UnaryOperator<Relation> unnest) {
    this.context = context;
    this.outer = outer;
    this.stored = stored;
    this.unnest = unnest;
  }

  /** Keeps the outer rows for which the conjunct is true. */
  void filter(Scalar conjunct) {
    switch (conjunct) {
      case Scalar.Exists(Relation query) -> keep(Relation.JoinKind.SEMI, query);
      case Scalar.Not(Scalar.Exists(Relation query)) -> keep(Relation.JoinKind.ANTI, query);
      case Scalar.Any any -> {
        AnyComparison comparison = compare(withPlainOperands(any, List.of()));
        comparison
            .withoutSearch()
            .ifPresentOrElse(
                this::filter, () -> keep(Relation.JoinKind.SEMI, comparison.matchingRows()));
      }
      case Scalar.Not(Scalar.Any any) -> keepFalse(withPlainOperands(any, List.of()));
      default -> {
        Scalar condition = remove(conjunct, true, List.of());
        outer.apply(rows -> Projections.filterAfter(rows, condition));
      }
    }
  }

  /** The scalar without subqueries. */
  Scalar value(Scalar scalar) {
    return remove(scalar, false, List.of());
  }

  private void keep(Relation.JoinKind kind, Relation query) {
    join(query, List.of()).exists(kind, Optional.empty());
  }

  private void keepFalse(Scalar.Any any) {
    AnyComparison comparison = compare(any);
    Optional<Scalar> simpler = comparison.withoutSearch();
    if (simpler.isPresent()) {
      filter(new Scalar.Not(simpler.get()));
    } else if (comparison.suitsNullAwareJoin()) {
      nullAware(Relation.JoinKind.NULL_AWARE_ANTI, any, Optional.empty());
    } else {
      storedIfSearchedApart(any, comparison)
          .possiblyMatchingRows()
          .forEach(rows -> keep(Relation.JoinKind.ANTI, rows));
    }
  }

  /**
   * Removes the subqueries of a scalar.
   *
   * @param isPredicate whether NULL and FALSE come to the same
   * @param guards true, all of them, for the rows on which the scalar is evaluated
   */
  private Scalar remove(Scalar scalar, boolean isPredicate, List<Scalar> guards) {
    if (!Subqueries.occurIn(scalar)) {
      return scalar;
    }
    return switch (scalar) {
      case Scalar.SingleValue value -> singleValue(value, guards);
      case Scalar.Exists(Relation query) -> mark(query, guards);
      case Scalar.Any any -> any(withPlainOperands(any, guards), isPredicate, guards);
      case Scalar.And(var terms) ->
          new Scalar.And(inTurn(terms, isPredicate, guards, term -> orElse(term, Scalars.TRUE)));
      case Scalar.Or(var terms) ->
          new Scalar.Or(inTurn(terms, isPredicate, guards, SubqueryRemoval::isNotTrue));
      case Scalar.Coalesce(var choices, SqlType type) ->
          new Scalar.Coalesce(inTurn(choices, false, guards, Scalar.IsNull::new), type);
      case Scalar.Case choice -> choose(choice, isPredicate, guards);
      default -> Scalars.mapOperands(scalar, operand -> remove(operand, false, guards));
    };
  }

  /** For scalars of which each is evaluated only if all before it let the evaluation go on. */
  private List<Scalar> inTurn(
      List<Scalar> scalars,
      boolean isPredicate,
      List<Scalar> guards,
      UnaryOperator<Scalar> goesOn) {
    List<Scalar> results = new ArrayList<>();
    List<Scalar> reached = new ArrayList<>(guards);
    for (Scalar scalar : scalars) {
      results.add(remove(scalar, isPredicate, reached));
      reached.add(goesOn.apply(results.getLast()));
    }
    return results;
  }

  private Scalar choose(Scalar.Case choice, boolean isPredicate, List<Scalar> guards) {
    List<Scalar> conditions = inTurn(choice.conditions(), true, guards, SubqueryRemoval::isNotTrue);
    List<Scalar> results = new ArrayList<>();
    List<Scalar> reached = new ArrayList<>(guards);
    for (Scalar condition : conditions) {
      reached.add(condition);
      results.add(remove(choice.results().get(results.size()), isPredicate, reached));
      reached.set(reached.size() - 1, isNotTrue(condition));
    }
    results.add(remove(choice.results().getLast(), isPredicate, reached));
    return new Scalar.Case(conditions, results, choice.type());
  }

  private Scalar singleValue(Scalar.SingleValue subquery, List<Scalar> guards) {
    Relation query = subquery.query();
    List<Scalar> row = joinedRows.get(new Lookup(query, List.of()));
    if (row == null) {
      Lookup lookup =
          new Lookup(query, Subqueries.canFail(query) ? List.copyOf(guards) : List.of());
      row = joinedRows.computeIfAbsent(lookup, _ -> join(query, guards).singleRow());
    }
    return row.get(subquery.column());
  }

  private Scalar any(Scalar.Any any, boolean isPredicate, List<Scalar> guards) {
    AnyComparison comparison = compare(any);
    Optional<Scalar> simpler = comparison.withoutSearch();
    if (simpler.isPresent()) {
      return remove(simpler.get(), isPredicate, guards);
    }
    if (isPredicate || !comparison.canBeUnknown()) {
      return mark(comparison.matchingRows(), guards);
    }
    if (comparison.suitsNullAwareJoin()) {
      Attribute mark = newMark();
      nullAware(Relation.JoinKind.NULL_AWARE_MARK, any, Optional.of(mark));
      return mark.reference();
    }
    AnyComparison searched = storedIfSearchedApart(any, comparison);
    Scalar matches = mark(searched.matchingRows(), guards);
    List<Scalar> mightMatch =
        searched.possiblyMatchingRows().stream().map(rows -> mark(rows, guards)).toList();
    return new Scalar.Case(
        List.of(matches, Conditions.or(mightMatch)),
        List.of(Scalars.TRUE, Conditions.UNKNOWN, Scalars.FALSE),
        SqlType.BOOLEAN);
  }

  private Scalar mark(Relation query, List<Scalar> guards) {
    Attribute mark = newMark();
    join(query, guards).exists(Relation.JoinKind.MARK, Optional.of(mark));
    return mark.reference();
  }

  private void nullAware(Relation.JoinKind kind, Scalar.Any any, Optional<Attribute> mark) {
    Scalar operand = any.operands().getFirst();
    Scalar key = operand instanceof Scalar.Reference ? operand : outer.compute(operand);
    join(any.query(), List.of()).in(kind, key, mark);
  }

  /** Makes the operands fit to be evaluated any number of times, and for any row. */
  private Scalar.Any withPlainOperands(Scalar.Any any, List<Scalar> guards) {
    List<Scalar> operands = new ArrayList<>();
    for (Scalar original : any.operands()) {
      Scalar operand = remove(original, false, guards);
      List<Scalar> usable = repeatable(guards);
      if (Scalars.canFail(operand) && !usable.isEmpty()) {
        operand = outer.compute(Conditions.when(Scalars.and(usable), operand));
      } else if (Scalars.isVolatile(operand) || Scalars.canFail(operand)) {
        operand = outer.compute(operand);
      }
      operands.add(operand);
    }
    return new Scalar.Any(any.operator(), operands, any.query());
  }

  private AnyComparison compare(Scalar.Any any) {
    return new AnyComparison(any, outer.rows(), context);
  }

  private AnyComparison storedIfSearchedApart(Scalar.Any any, AnyComparison comparison) {
    if (!comparison.searchesApart()) {
      return comparison;
    }
    Relation rows = stored.store(unnest.apply(any.query()));
    return compare(new Scalar.Any(any.operator(), any.operands(), rows));
  }

  private SubqueryJoin join(Relation query, List<Scalar> guards) {
    return new SubqueryJoin(context, outer, unnest, query, repeatable(guards));
  }

  private Attribute newMark() {
    return context.newAttribute("MARK", SqlType.BOOLEAN);
  }

  /** The guards that can be evaluated a second time, up to the first that cannot. */
  private static List<Scalar> repeatable(List<Scalar> guards) {
    return guards.stream().takeWhile(guard -> !Scalars.isVolatile(guard)).toList();
  }

  private static Scalar isNotTrue(Scalar condition) {
    return new Scalar.Not(orElse(condition, Scalars.FALSE));
  }

  private static Scalar orElse(Scalar condition, Scalar ifUnknown) {
    return new Scalar.Coalesce(List.of(condition, ifUnknown), SqlType.BOOLEAN);
  }
}
