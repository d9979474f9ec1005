package dev.phalanx.planner;

import dev.phalanx.plan.Plan;
import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.order.JoinOrdering;
import dev.phalanx.planner.order.OrderedJoins;
import dev.phalanx.planner.physical.PhysicalPlanner;
import dev.phalanx.planner.rewrite.Rewriter;

/** Runs the stages of planning that follow binding. */
public final class Planner {
  private Planner() {}

  public static Plan plan(
      BoundStatement statement, PlanningContext context, SessionDegree session) {
    Relation rewritten = Rewriter.rewrite(statement.rows(), context);
    Estimator estimator = new Estimator();
    OrderedJoins ordered = JoinOrdering.order(rewritten, estimator);
    DegreeChooser.Choice degree =
        new DegreeChooser(statement, ordered, context.statement().settings()).choose(session);
    return new PhysicalPlanner(ordered, estimator, context, degree.servers())
        .plan(statement, degree.notes());
  }
}
