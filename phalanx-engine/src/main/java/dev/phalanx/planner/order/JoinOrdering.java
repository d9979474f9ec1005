package dev.phalanx.planner.order;

import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Walks a relation from the leaves up, and orders each group of adjacent joins. */
public final class JoinOrdering {
  private final Estimator estimator;
  private final Set<Relation.Join> buildingLeft =
      Collections.newSetFromMap(new IdentityHashMap<>());

  private JoinOrdering(Estimator estimator) {
    this.estimator = estimator;
  }

  public static OrderedJoins order(Relation root, Estimator estimator) {
    return order(root, estimator, new StatementHints());
  }

  /**
   * Orders the joins as the hints ask, and else by cost. The planner passes {@code
   * context.hints()}, and takes its Rationale from {@link StatementHints#outcomes} and {@link
   * Decisions#outline} once the plan is finished.
   */
  public static OrderedJoins order(Relation root, Estimator estimator, StatementHints hints) {
    JoinOrdering ordering = new JoinOrdering(estimator);
    Costed ordered = ordering.visit(root, AttributeSet.of(root.output()));
    Decisions decisions = new Decisions();
    ordering.decide(ordered.relation(), decisions);
    return new OrderedJoins(
        ordered.relation(),
        ordering.buildingLeft,
        ordering.rows(ordered.relation()),
        ordered.fixed() + ordered.reducible(),
        decisions);
  }

  private void decide(Relation relation, Decisions decisions) {
    Relations.inputs(relation).forEach(input -> decide(input, decisions));
    if (relation instanceof Relation.Join join) {
      boolean keyless =
          JoinCondition.split(
                  join.kind(),
                  Scalars.conjuncts(join.condition()),
                  AttributeSet.of(join.left().output()),
                  AttributeSet.of(join.right().output()))
              .keys()
              .isEmpty();
      decisions.add(
          join,
          new JoinDecision(
              keyless ? new JoinAlgorithm.NestedLoops() : new JoinAlgorithm.Hash(),
              buildingLeft.contains(join),
              false,
              false,
              JoinDecision.Hints.NONE));
    }
  }

  private Costed visit(Relation relation, AttributeSet needed) {
    if (relation instanceof Relation.Scan scan) {
      return scan(scan, scan, List.of(), needed);
    }
    if (relation instanceof Relation.Filter(Relation.Scan scan, Scalar condition)) {
      return scan(relation, scan, Scalars.conjuncts(condition), needed);
    }
    if (relation instanceof Relation.With with) {
      return with(with, needed);
    }
    if (JoinGroup.startsAt(relation)) {
      return joins(relation, needed);
    }
    AttributeSet below = needed.neededBelow(relation);
    List<Relation> inputs = new ArrayList<>();
    double fixed = 0;
    double reducible = 0;
    for (Relation input : Relations.inputs(relation)) {
      Costed ordered = visit(input, below);
      inputs.add(ordered.relation());
      fixed += ordered.fixed();
      reducible += ordered.reducible();
    }
    Iterator<Relation> next = inputs.iterator();
    Relation rebuilt = Relations.mapInputs(relation, _ -> next.next());
    if (rebuilt instanceof Relation.Limit limit) {
      return new Costed(limit, (fixed + reducible) * shareRead(limit), 0);
    }
    if (rebuilt instanceof Relation.Join full && rows(full.left()) < rows(full.right())) {
      buildingLeft.add(full);
    }
    return new Costed(rebuilt, fixed, reducible + ownSeconds(rebuilt));
  }

  private Costed scan(
      Relation relation, Relation.Scan scan, List<Scalar> conjuncts, AttributeSet needed) {
    Profile table = estimator.profile(scan);
    double kept = rows(relation);
    double finding =
        Costs.decode(table.rows(), table, Scalars.references(Scalars.and(conjuncts)))
            + Costs.evaluate(table.rows(), conjuncts.size())
            + Costs.testJoinFilter(kept);
    return new Costed(relation, finding, Costs.decode(kept, table, needed.select(scan.output())));
  }

  private Costed with(Relation.With with, AttributeSet needed) {
    Costed definition = visit(with.definition(), AttributeSet.of(with.definition().output()));
    estimator.define(with.id(), definition.relation());
    Costed body = visit(with.body(), needed);
    return new Costed(
        new Relation.With(with.id(), definition.relation(), body.relation()),
        definition.fixed() + definition.reducible() + body.fixed(),
        body.reducible());
  }

  private Costed joins(Relation top, AttributeSet needed) {
    JoinGroup group = new JoinGroup(top, needed);
    List<Costed> leaves = new ArrayList<>();
    double fixed = 0;
    for (JoinGroup.Leaf leaf : group.leaves()) {
      leaves.add(visit(leaf.relation(), group.neededOfLeaves()));
      fixed += leaves.getLast().fixed();
    }
    JoinTree best = JoinSearch.cheapest(new JoinGraph(group, leaves, estimator));
    Relation joined = Relations.select(best.toRelation(buildingLeft), top.output());
    return new Costed(joined, fixed, best.seconds());
  }

  private double ownSeconds(Relation relation) {
    return switch (relation) {
      case Relation.Aggregate aggregate ->
          Costs.group(rows(aggregate.input()), rows(aggregate), aggregate.aggregations().size());
      case Relation.Sort sort -> Costs.sort(rows(sort), rows(sort));
      case Relation.Join full -> {
        double smaller = Math.min(rows(full.left()), rows(full.right()));
        yield Costs.build(smaller, 1) + Costs.probe(rows(full), smaller, true);
      }
      default -> Costs.evaluate(rows(relation), 1);
    };
  }

  /** The share of its input's work that is done before a limit stops it. */
  private double shareRead(Relation.Limit limit) {
    Relation source = limit.input();
    while (source instanceof Relation.Project
        || source instanceof Relation.Filter
        || source instanceof Relation.NumberRows) {
      source = ((Relation.Unary) source).input();
    }
    double wanted = (double) limit.offset() + (double) limit.count();
    return source instanceof Relation.Scan ? Math.min(1, wanted / rows(limit.input())) : 1;
  }

  private double rows(Relation relation) {
    return estimator.profile(relation).rows();
  }
}
