package dev.phalanx.planner.rewrite.simplify;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.represent.ConstantFolder;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Folds constants and normalizes logic. Afterwards AND and OR are flat, NOT stands only above what
 * has no opposite, and a comparison has its literal on the right. Terms keep their order, so that
 * one that can fail stays behind its guards.
 */
public final class Simplifier {
  private final PlanningContext context;

  public Simplifier(PlanningContext context) {
    this.context = context;
  }

  /** Simplifies every scalar in the relation, those of subqueries too. */
  public Relation simplify(Relation relation) {
    boolean isPredicate = relation instanceof Relation.Filter || relation instanceof Relation.Join;
    return Relations.mapScalars(
        Relations.mapInputs(relation, this::simplify), scalar -> simplify(scalar, isPredicate));
  }

  /** Simplifies a condition of which it matters only whether it is true. */
  public Scalar predicate(Scalar condition) {
    return simplify(condition, true);
  }

  private Scalar value(Scalar scalar) {
    return simplify(scalar, false);
  }

  private Scalar simplify(Scalar scalar, boolean isPredicate) {
    Scalar simple =
        switch (scalar) {
          case Scalar.Reference _, Scalar.Literal _, Scalar.Parameter _ -> scalar;
          case Scalar.And(var terms) -> Scalars.and(junction(terms, false, isPredicate));
          case Scalar.Or(var terms) -> Disjunctions.simplify(junction(terms, true, isPredicate));
          case Scalar.Not(Scalar operand) -> not(operand, isPredicate);
          case Scalar.Comparison(var operator, Scalar left, Scalar right) ->
              compare(new Scalar.Comparison(operator, value(left), value(right)), isPredicate);
          case Scalar.Case choice -> choose(choice, isPredicate);
          case Scalar.Coalesce coalesce -> coalesce(coalesce);
          case Scalar.IsNull(Scalar operand) -> isNull(value(operand));
          case Scalar.Call _, Scalar.InList _ -> fold(Scalars.mapOperands(scalar, this::value));
          case Scalar.Subquery subquery ->
              Scalars.mapOperands(
                  Subqueries.withQuery(subquery, simplify(subquery.query())), this::value);
        };
    return isPredicate && Conditions.isNullLiteral(simple) ? Scalars.FALSE : simple;
  }

  /**
   * The terms of an AND or an OR that remain.
   *
   * @param decisive the truth value that settles the result: false for AND, true for OR
   */
  private List<Scalar> junction(List<Scalar> terms, boolean decisive, boolean isPredicate) {
    List<Scalar> kept = new ArrayList<>();
    Set<Scalar> seen = new HashSet<>();
    for (Scalar term : terms) {
      Scalar simple = simplify(term, isPredicate);
      boolean nests = decisive ? simple instanceof Scalar.Or : simple instanceof Scalar.And;
      for (Scalar part : nests ? Scalars.operands(simple) : List.of(simple)) {
        if (part instanceof Scalar.Literal(Boolean truth, _)) {
          if (truth == decisive) {
            return List.of(part);
          }
        } else if (Subqueries.occurIn(part) || Scalars.isVolatile(part) || seen.add(part)) {
          kept.add(part);
        }
      }
    }
    return kept;
  }

  private Scalar not(Scalar operand, boolean isPredicate) {
    Optional<Scalar> opposite = opposite(operand);
    if (opposite.isPresent()) {
      return simplify(opposite.get(), isPredicate);
    }
    Scalar simple = value(operand);
    return opposite(simple).orElseGet(() -> new Scalar.Not(simple));
  }

  private static Optional<Scalar> opposite(Scalar condition) {
    return switch (condition) {
      case Scalar.Literal(Boolean truth, _) -> Optional.of(truth ? Scalars.FALSE : Scalars.TRUE);
      case Scalar.Literal _ -> Optional.of(Conditions.UNKNOWN);
      case Scalar.Not(Scalar operand) -> Optional.of(operand);
      case Scalar.And(var terms) -> Optional.of(new Scalar.Or(negateEach(terms)));
      case Scalar.Or(var terms) -> Optional.of(new Scalar.And(negateEach(terms)));
      case Scalar.Comparison(var operator, Scalar left, Scalar right) ->
          operator.negated().map(negated -> new Scalar.Comparison(negated, left, right));
      default -> Optional.empty();
    };
  }

  private static List<Scalar> negateEach(List<Scalar> terms) {
    return terms.stream().<Scalar>map(Scalar.Not::new).toList();
  }

  private Scalar compare(Scalar.Comparison comparison, boolean isPredicate) {
    Scalar left = comparison.left();
    Scalar right = comparison.right();
    if (Scalars.isGiven(left) && !Scalars.isGiven(right)) {
      return compare(Conditions.mirrored(comparison), isPredicate);
    }
    if (comparison.operator() != ComparisonOperator.NOT_DISTINCT) {
      return fold(comparison);
    }
    if (Conditions.isNullLiteral(right)) {
      return isNull(left);
    }
    if (Conditions.isNullLiteral(left)) {
      return isNull(right);
    }
    return isPredicate && Scalars.isGiven(right)
        ? fold(new Scalar.Comparison(ComparisonOperator.EQUAL, left, right))
        : fold(comparison);
  }

  private static Scalar isNull(Scalar operand) {
    if (operand instanceof Scalar.Literal literal) {
      return literal.value() == null ? Scalars.TRUE : Scalars.FALSE;
    }
    return operand instanceof Scalar.Parameter parameter && parameter.peeked() != null
        ? Scalars.FALSE
        : new Scalar.IsNull(operand);
  }

  private Scalar choose(Scalar.Case choice, boolean isPredicate) {
    List<Scalar> conditions = new ArrayList<>();
    List<Scalar> results = new ArrayList<>();
    Scalar otherwise = choice.results().getLast();
    for (int arm = 0; arm < choice.conditions().size(); arm++) {
      Scalar condition = predicate(choice.conditions().get(arm));
      if (condition instanceof Scalar.Literal(Boolean truth, _)) {
        if (truth) {
          otherwise = choice.results().get(arm);
          break;
        }
      } else {
        conditions.add(condition);
        results.add(simplify(choice.results().get(arm), isPredicate));
      }
    }
    results.add(simplify(otherwise, isPredicate));
    return conditions.isEmpty()
        ? results.getFirst()
        : new Scalar.Case(conditions, results, choice.type());
  }

  private Scalar coalesce(Scalar.Coalesce coalesce) {
    List<Scalar> choices = new ArrayList<>();
    for (Scalar choice : coalesce.choices()) {
      Scalar simple = value(choice);
      if (!Conditions.isNullLiteral(simple)) {
        choices.add(simple);
        if (ConstantFolder.peek(simple) instanceof Scalar.Literal) {
          break;
        }
      }
    }
    return switch (choices.size()) {
      case 0 -> Conditions.nullOf(coalesce.type());
      case 1 -> choices.getFirst();
      default -> new Scalar.Coalesce(choices, coalesce.type());
    };
  }

  /** Folds a call, a comparison or an IN list whose operands are already simple. */
  private Scalar fold(Scalar scalar) {
    boolean propagatesNull =
        !(scalar instanceof Scalar.Call call) || call.function().propagatesNull();
    boolean isConstant = true;
    for (Scalar operand : Scalars.operands(scalar)) {
      if (propagatesNull && Conditions.isNullLiteral(operand)) {
        return Conditions.nullOf(scalar.type());
      }
      isConstant &= operand instanceof Scalar.Literal;
    }
    return isConstant
        ? ConstantFolder.fold(scalar, context.statement())
        : ConstantFolder.derive(scalar, context);
  }
}
