package dev.phalanx.session.command.control;

import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableLock;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** LOCK TABLE. The locks last to the end of the transaction, and never hold up a query. */
public record LockTableCommand(Statement.LockTable lock) implements Command {
  @Override
  public Result execute(Invocation invocation) {
    List<ObjectName> tables = new ArrayList<>();
    try (SessionCatalog catalog = new SessionCatalog(invocation.session())) {
      for (QualifiedName name : lock.tables()) {
        Table table = catalog.target(name, Set.of(Deed.LOCK));
        invocation.requirePartition(table, name, catalog);
        tables.add(table.fullName());
      }
    }
    TableLock.Mode mode = lock.excludesWriters() ? TableLock.Mode.EXCLUSIVE : TableLock.Mode.SHARE;
    invocation
        .session()
        .transaction()
        .lockTables(tables, mode, lock.patience(), invocation.context().cancellation());
    return Result.DONE;
  }
}
