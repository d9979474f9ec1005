package dev.phalanx.session.object;

import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;

/** What must still be so for a cached plan to be used. */
public interface Dependency {
  boolean isValidIn(Snapshot snapshot);

  /** For a privilege, which may be revoked while the object stays as it is. */
  record OnPrivilege(Clearance clearance, Deed deed, Securable object) implements Dependency {
    @Override
    public boolean isValidIn(Snapshot snapshot) {
      return clearance.allows(deed, object);
    }
  }

  /** For a table that the plan only adds rows to, so that its present rows do not matter. */
  record OnDefinition(ObjectName name, TableDefinition definition) implements Dependency {
    @Override
    public boolean isValidIn(Snapshot snapshot) {
      return snapshot.table(name).map(Table::definition).filter(definition::equals).isPresent();
    }
  }
}
