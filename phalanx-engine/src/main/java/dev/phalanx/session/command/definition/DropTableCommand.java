package dev.phalanx.session.command.definition;

import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.object.NamedObjects;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.ObjectStatement;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.SchemaObject;

/** DROP TABLE. Cursors that are reading the table can still finish. */
public record DropTableCommand(Statement.DropTable drop) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    if (catalog.own(drop.table()).as(ExternalTable.class).isPresent()) {
      new NamedObjects(invocation.store(), catalog)
          .drop(
              new ObjectStatement.Drop(
                  SchemaObject.Kind.EXTERNAL_TABLE, drop.table(), drop.ifExists()));
    } else if (!drop.ifExists() || catalog.own(drop.table()).table().isPresent()) {
      Table table = catalog.ownTable(drop.table(), Deed.DROP_TABLE);
      if (table.lifetime().isTemporary()) {
        invocation.session().transaction().dropTemporary(table);
      } else if (drop.cascades()) {
        invocation.store().dropTableAndReferences(table.fullName());
      } else {
        invocation.store().dropTable(table.fullName());
      }
    }
    return Result.DONE;
  }

  @Override
  public boolean isPrivate(SessionState session) {
    return NewTables.isPrivate(session, drop.table());
  }
}
