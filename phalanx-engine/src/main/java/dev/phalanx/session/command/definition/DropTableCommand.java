package dev.phalanx.session.command.definition;

import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;

/** DROP TABLE. Cursors that are reading the table can still finish. */
public record DropTableCommand(Statement.DropTable drop) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    if (!drop.ifExists() || catalog.storedTable(drop.table()).isPresent()) {
      invocation.store().dropTable(catalog.target(drop.table()).name());
    }
    return new Result.Done(Action.DROP_TABLE);
  }
}
