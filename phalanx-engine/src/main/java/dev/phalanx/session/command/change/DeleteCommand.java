package dev.phalanx.session.command.change;

import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Changes;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.TableChange;
import java.util.Set;

/** DELETE. */
public record DeleteCommand(Statement.Delete delete) implements ChangeCommand {
  @Override
  public QualifiedName table() {
    return delete.table();
  }

  /** The count of the rows that pass a condition tells what they hold. */
  @Override
  public Set<Deed> deeds() {
    return delete.where() == null ? Set.of(Deed.DELETE) : Set.of(Deed.DELETE, Deed.QUERY);
  }

  @Override
  public TableChange begin(Changes changes, ObjectName table) {
    return changes.delete(table);
  }

  @Override
  public BoundStatement bind(Binder binder, Table target) {
    return binder.bindDelete(delete);
  }
}
