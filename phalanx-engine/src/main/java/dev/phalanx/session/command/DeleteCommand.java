package dev.phalanx.session.command;

import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.TableChange;

/** DELETE. Its snapshot is taken under the table's write lock, so that its row ids stay valid. */
record DeleteCommand(Statement.Delete delete) implements PlannedCommand {
  @Override
  public Result execute(Invocation invocation) {
    try (TableChange change = lock(invocation);
        SessionCatalog catalog = new SessionCatalog(invocation.session())) {
      CompiledPlan plan = plan(new Planning(invocation, catalog));
      return new Result.Count(Action.DELETE, invocation.write(plan, change));
    }
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    planning.catalog().target(delete.table());
    return planning.planWrite(planning.binder().bindDelete(delete), Statement.ParallelWork.DML);
  }

  private TableChange lock(Invocation invocation) {
    String table;
    try (SessionCatalog catalog = new SessionCatalog(invocation.session())) {
      table = catalog.target(delete.table()).name();
    }
    return invocation.session().transaction().delete(table, invocation.context().cancellation());
  }
}
