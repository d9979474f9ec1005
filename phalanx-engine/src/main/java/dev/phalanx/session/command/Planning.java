package dev.phalanx.session.command;

import dev.phalanx.plan.Plan;
import dev.phalanx.plan.Rationale;
import dev.phalanx.planner.Planner;
import dev.phalanx.planner.SessionDegree;
import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.runtime.Degree;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.Statement.ParallelWork;
import java.util.List;

/** The way from one statement's syntax tree to its plan. */
final class Planning {
  private final SessionState session;
  private final SessionCatalog catalog;
  private final PlanningContext context;
  private final Binder binder;

  Planning(Invocation invocation, SessionCatalog catalog) {
    this.catalog = catalog;
    session = invocation.session();
    context = new PlanningContext(invocation.context());
    binder = new Binder(context, catalog, invocation.binds());
  }

  SessionCatalog catalog() {
    return catalog;
  }

  Binder binder() {
    return binder;
  }

  Plan planQuery(BoundStatement query) {
    return Planner.plan(query, context, session.degree(ParallelWork.QUERY));
  }

  /**
   * Plans DML or DDL, whose servers both read and write. So forcing queries forces it too, and if
   * its own kind of work is disabled, not even a hint makes it parallel.
   */
  Plan planWrite(BoundStatement write, ParallelWork work) {
    SessionDegree degree = session.degree(work);
    return switch (degree) {
      case SessionDegree.Enabled _ -> planQuery(write);
      case SessionDegree.Forced _ -> Planner.plan(write, context, degree);
      case SessionDegree.Disabled _ ->
          planSerially(write, "P" + work + " is disabled in current session");
    };
  }

  private Plan planSerially(BoundStatement write, String note) {
    var serial = new BoundStatement.DegreeHint.Stated(Degree.SERIAL);
    Plan plan =
        planQuery(new BoundStatement(write.rows(), write.columnNames(), write.write(), serial));
    return new Plan(
        plan.root(),
        plan.columnNames(),
        plan.degree(),
        plan.serverSets(),
        plan.maximumRowsRead(),
        new Rationale(List.of(note), plan.rationale().hints(), plan.rationale().outline()));
  }
}
