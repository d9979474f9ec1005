package dev.phalanx.session.command;

import dev.phalanx.runtime.Degree;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;

/** ALTER TABLE, of whose properties only the degree of parallelism has a meaning here. */
record AlterTableCommand(Statement.AlterTable alter) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    Table table = catalog.target(alter.table());
    Degree degree = alter.degree();
    if (degree != null) {
      invocation.store().alterDegree(table.name(), degree);
    }
    return new Result.Done(Action.ALTER_TABLE);
  }
}
