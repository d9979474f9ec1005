package dev.phalanx.session.command.definition;

import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Alteration;
import dev.phalanx.storage.Table;

/** TRUNCATE TABLE. Cursors that are reading the table can still finish. */
public record TruncateCommand(Statement.Truncate truncate) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    Table table = catalog.ownTable(truncate.table());
    if (table.lifetime().isTemporary()) {
      invocation.session().transaction().truncateTemporary(table);
    } else {
      try (Alteration alteration = invocation.store().alter(table.fullName())) {
        alteration.truncate();
        alteration.apply();
      }
    }
    return new Result.Done(Action.TRUNCATE_TABLE);
  }

  @Override
  public boolean isPrivate(SessionState session) {
    return NewTables.isPrivate(session, truncate.table());
  }
}
