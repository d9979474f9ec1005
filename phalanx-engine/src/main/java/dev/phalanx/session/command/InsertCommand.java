package dev.phalanx.session.command;

import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.TableChange;

/** INSERT, of VALUES or of a query. */
record InsertCommand(Statement.Insert insert) implements PlannedCommand {
  @Override
  public Result execute(Invocation invocation) {
    return new Result.Count(Action.INSERT, append(invocation, insert.table(), this));
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    planning.catalog().target(insert.table());
    return planning.planWrite(planning.binder().bindInsert(insert), Statement.ParallelWork.DML);
  }

  /** Adds the rows of a command's plan to a table, and gives their number. */
  static long append(Invocation invocation, QualifiedName table, PlannedCommand rows) {
    try (SessionCatalog catalog = new SessionCatalog(invocation.session());
        TableChange change = invocation.session().transaction().insert(catalog.target(table))) {
      return invocation.write(rows.plan(new Planning(invocation, catalog)), change);
    }
  }
}
