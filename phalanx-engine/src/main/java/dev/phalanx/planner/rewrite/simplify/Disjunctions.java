package dev.phalanx.planner.rewrite.simplify;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Rewrites of OR, whose branches would otherwise hide join keys and filters. */
public final class Disjunctions {
  private Disjunctions() {}

  /** The OR of branches that are already simple. */
  static Scalar simplify(List<Scalar> branches) {
    return branches.size() < 2 ? Conditions.or(branches) : factor(branches);
  }

  /**
   * What a condition implies about some of its attributes: TRUE if nothing. From {@code (a = 1 AND
   * b = 2) OR (a = 3 AND b = 4)} follows {@code a = 1 OR a = 3}. The result cannot fail.
   */
  public static Scalar implied(Scalar condition, Predicate<Set<Attribute>> available) {
    return switch (condition) {
      case Scalar.And(var terms) -> new Scalar.And(impliedByEach(terms, available));
      case Scalar.Or(var terms) -> new Scalar.Or(impliedByEach(terms, available));
      default ->
          available.test(Scalars.references(condition))
                  && !Scalars.canFail(condition)
                  && !Scalars.isVolatile(condition)
              ? condition
              : Scalars.TRUE;
    };
  }

  private static List<Scalar> impliedByEach(
      List<Scalar> terms, Predicate<Set<Attribute>> available) {
    return terms.stream().map(term -> implied(term, available)).toList();
  }

  /** Turns {@code (a AND b) OR (a AND c)} into {@code a AND (b OR c)}. */
  private static Scalar factor(List<Scalar> branches) {
    List<List<Scalar>> remainders = new ArrayList<>();
    for (Scalar branch : branches) {
      remainders.add(new ArrayList<>(Scalars.conjuncts(branch)));
    }
    List<Scalar> common = new ArrayList<>();
    for (Scalar candidate : Scalars.conjuncts(branches.getFirst())) {
      if (isCommon(candidate, remainders)) {
        common.add(candidate);
        remainders.forEach(remainder -> remainder.removeIf(term -> isSame(term, candidate)));
      }
    }
    if (common.isEmpty()) {
      return Conditions.or(gatherLists(branches));
    }
    if (remainders.stream().noneMatch(List::isEmpty)) {
      List<Scalar> rest = new ArrayList<>();
      for (List<Scalar> remainder : remainders) {
        Scalar branch = Scalars.and(remainder);
        rest.addAll(branch instanceof Scalar.Or(var terms) ? terms : List.of(branch));
      }
      common.add(Conditions.or(gatherLists(rest)));
    }
    return Scalars.and(common);
  }

  private static boolean isCommon(Scalar candidate, List<List<Scalar>> remainders) {
    if (Scalars.isVolatile(candidate)) {
      return false;
    }
    // What can fail must not overtake a guard, so it has to lead every branch.
    boolean mustLead = Subqueries.canFail(candidate);
    for (List<Scalar> terms : remainders) {
      List<Scalar> eligible = mustLead && !terms.isEmpty() ? terms.subList(0, 1) : terms;
      if (eligible.stream().noneMatch(term -> isSame(term, candidate))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSame(Scalar first, Scalar second) {
    return first.equals(second)
        || (first instanceof Scalar.Comparison comparison
            && Conditions.mirrored(comparison).equals(second));
  }

  /** Merges the branches that test one operand for constants, in the place of the first. */
  private static List<Scalar> gatherLists(List<Scalar> branches) {
    Map<Scalar, Set<Object>> values = new HashMap<>();
    List<Scalar> kept = new ArrayList<>();
    for (Scalar branch : branches) {
      Optional<Scalar.InList> list = asList(branch);
      if (list.isEmpty() || !values.containsKey(list.get().operand())) {
        kept.add(branch);
      }
      list.ifPresent(each ->
          values.computeIfAbsent(each.operand(), _ -> new LinkedHashSet<>()).addAll(each.values()));
    }
    kept.replaceAll(
        branch -> asList(branch).map(list -> widen(branch, list, values)).orElse(branch));
    return kept;
  }

  private static Scalar widen(Scalar branch, Scalar.InList list, Map<Scalar, Set<Object>> values) {
    Set<Object> all = Objects.requireNonNull(values.get(list.operand()));
    return all.size() == 1 ? branch : new Scalar.InList(list.operand(), List.copyOf(all));
  }

  private static Optional<Scalar.InList> asList(Scalar branch) {
    if (Scalars.isVolatile(branch)) {
      return Optional.empty();
    }
    if (branch instanceof Scalar.Comparison(var operator, Scalar left, Scalar.Literal right)
        && operator == ComparisonOperator.EQUAL) {
      return Optional.ofNullable(right.value())
          .map(value -> new Scalar.InList(left, List.of(value)));
    }
    return branch instanceof Scalar.InList list ? Optional.of(list) : Optional.empty();
  }
}
