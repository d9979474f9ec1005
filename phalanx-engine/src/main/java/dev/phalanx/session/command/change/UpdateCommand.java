package dev.phalanx.session.command.change;

import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.bind.RuleBinder;
import dev.phalanx.planner.bind.expression.Syntax;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.SetItem;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Changes;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.TableChange;
import java.util.Set;

/** UPDATE. */
public record UpdateCommand(Statement.Update update) implements ChangeCommand {
  @Override
  public QualifiedName table() {
    return update.table();
  }

  /** A count or an error can tell what the rows hold, if the statement looks at them. */
  @Override
  public Set<Deed> deeds() {
    return update.where() != null || update.items().stream().anyMatch(UpdateCommand::reads)
        ? Set.of(Deed.UPDATE, Deed.QUERY)
        : Set.of(Deed.UPDATE);
  }

  @Override
  public TableChange begin(Changes changes, ObjectName table) {
    return changes.update(table);
  }

  @Override
  public BoundStatement bind(Binder binder, Table target) {
    return binder.bindUpdate(update);
  }

  private static boolean reads(SetItem item) {
    return !(item instanceof SetItem.Single single)
        || Syntax.anyMatch(
            single.value(), part -> RuleBinder.isColumn(part) || Syntax.hasQuery(part));
  }
}
