package dev.phalanx.session.command;

import dev.phalanx.monitor.area.PlanShape;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.Rationale;
import dev.phalanx.planner.Planner;
import dev.phalanx.planner.SessionDegree;
import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.runtime.Degree;
import dev.phalanx.session.definition.Declarations;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.Parser;
import dev.phalanx.sql.tree.Hint;
import dev.phalanx.sql.tree.Statement.ParallelWork;
import dev.phalanx.storage.catalog.SqlPatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The way from one statement's syntax tree to its plan. */
final class Planning {
  private final SessionState session;
  private final SessionCatalog catalog;
  private final PlanningContext context;
  private final Optional<SqlPatch> patch;
  private final Binder binder;

  Planning(Invocation invocation, SessionCatalog catalog) {
    this.catalog = catalog;
    session = invocation.session();
    context = new PlanningContext(invocation.context());
    patch = session.database().patches().of(invocation.text());
    List<Hint> hints = patch.map(SqlPatch::hintText).map(Parser::parseHints).orElse(List.of());
    binder = new Binder(context, catalog, invocation.binds(), hints);
  }

  SessionCatalog catalog() {
    return catalog;
  }

  Binder binder() {
    return binder;
  }

  Declarations declarations(String table) {
    return new Declarations(binder, session.database().constraintNames(), table);
  }

  /** Whether the plan may serve a later execution. */
  boolean isReusable() {
    return context.isReusable();
  }

  CompiledPlan planQuery(BoundStatement query) {
    return plan(query, session.degree(ParallelWork.QUERY));
  }

  /**
   * Plans DML or DDL, whose servers both read and write. So forcing queries forces it too, and if
   * its own kind of work is disabled, not even a hint makes it parallel.
   */
  CompiledPlan planWrite(BoundStatement write, ParallelWork work) {
    SessionDegree degree = session.degree(work);
    return switch (degree) {
      case SessionDegree.Enabled _ -> planQuery(write);
      case SessionDegree.Forced _ -> plan(write, degree);
      case SessionDegree.Disabled _ ->
          planSerially(write, "P" + work + " is disabled in current session");
    };
  }

  private CompiledPlan planSerially(BoundStatement write, String note) {
    var serial = new BoundStatement.DegreeHint.Stated(Degree.SERIAL);
    Plan plan =
        Planner.plan(
            new BoundStatement(write.rows(), write.columnNames(), write.write(), serial),
            context,
            session.degree(ParallelWork.QUERY));
    return compiled(plan, List.of(note));
  }

  private CompiledPlan plan(BoundStatement statement, SessionDegree degree) {
    Plan plan = Planner.plan(statement, context, degree);
    return compiled(plan, plan.rationale().notes());
  }

  private CompiledPlan compiled(Plan plan, List<String> plannerNotes) {
    List<String> notes = new ArrayList<>(plannerNotes);
    Optional<String> patchName = patch.map(SqlPatch::name);
    patchName.ifPresent(name -> notes.add("SQL patch \"" + name + "\" used for this statement"));
    Rationale rationale =
        new Rationale(List.copyOf(notes), plan.rationale().hints(), plan.rationale().outline());
    Plan noted =
        new Plan(
            plan.root(),
            plan.columnNames(),
            plan.degree(),
            plan.serverSets(),
            plan.maximumRowsRead(),
            rationale);
    return new CompiledPlan(noted, PlanShape.of(noted, patchName));
  }
}
