package dev.phalanx.session.command;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.monitor.display.ExplainedPlan;
import dev.phalanx.plan.Plan;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;

/** EXPLAIN PLAN: keeps the plan that the statement would run, for DBMS_XPLAN.DISPLAY. */
record ExplainCommand(Statement.Explain explain) implements Command {
  private static final ErrorCode NO_PLAN = new ErrorCode(905);

  @Override
  public Result execute(Invocation invocation) {
    if (!(Command.of(explain.statement()) instanceof PlannedCommand command)) {
      throw NO_PLAN.error(
          "this statement has no plan; explain a query, INSERT, DELETE, COPY or CREATE TABLE AS SELECT");
    }
    try (SessionCatalog catalog = new SessionCatalog(invocation.session())) {
      Plan plan = command.plan(new Planning(invocation, catalog));
      invocation.session().planTable().add(explain.statementId(), ExplainedPlan.of(plan));
    }
    return new Result.Done(Action.EXPLAIN_PLAN);
  }
}
