package dev.phalanx.session.command.definition;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.definition.key.IndexEdits;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Alteration;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.constraint.ForeignKey;
import dev.phalanx.storage.constraint.Dependent;
import java.util.LinkedHashMap;
import java.util.Map;

/** TRUNCATE TABLE. Cursors that are reading the table can still finish. */
public record TruncateCommand(Statement.Truncate truncate) implements DefinitionCommand {
  private static final ErrorCode NOT_CASCADING = new ErrorCode(14705);

  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    Table table = catalog.ownTable(truncate.table(), Deed.DROP_TABLE);
    if (table.lifetime().isTemporary()) {
      invocation.session().transaction().truncateTemporary(table);
    } else {
      truncate(invocation.store(), table.fullName(), catalog.clearance());
    }
    return Result.DONE;
  }

  @Override
  public boolean isPrivate(SessionState session) {
    return NewTables.isPrivate(session, truncate.table());
  }

  /** All the tables are held at once, and children are emptied before their parents. */
  private void truncate(Store store, ObjectName name, Clearance clearance) {
    Map<Long, Alteration> held = new LinkedHashMap<>();
    try {
      hold(store, name, clearance, held);
      for (Alteration alteration : held.values()) {
        alteration.requireUnreferenced(held.keySet());
        alteration.truncate();
        alteration.redefine(IndexEdits.allUsable(alteration.definition()));
      }
      held.values().forEach(Alteration::apply);
    } finally {
      held.values().forEach(Alteration::close);
    }
  }

  private void hold(Store store, ObjectName name, Clearance clearance, Map<Long, Alteration> held) {
    Alteration alteration = store.alter(name);
    long id = alteration.table().id();
    held.put(id, alteration);
    if (!truncate.cascades()) {
      return;
    }
    try (Snapshot now = store.snapshot()) {
      for (Dependent dependent : Dependent.enabledOn(id, now.tables())) {
        if (dependent.child().id() != id
            && dependent.key().onDelete() != ForeignKey.OnDelete.CASCADE) {
          throw NOT_CASCADING.error(
              "unique or primary keys are referenced by "
                  + dependent
                  + ", which is not ON DELETE CASCADE");
        }
        if (!held.containsKey(dependent.child().id())) {
          clearance.requireIn(dependent.child().fullName().schema(), Deed.DROP_TABLE);
          hold(store, dependent.child().fullName(), clearance, held);
        }
      }
    }
    held.remove(id);
    held.put(id, alteration);
  }
}
