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
import java.util.EnumSet;
import java.util.Set;

/** MERGE. */
public record MergeCommand(Statement.Merge merge) implements ChangeCommand {
  @Override
  public QualifiedName table() {
    return merge.table();
  }

  @Override
  public boolean insertsIntoNamedPartition() {
    return true;
  }

  @Override
  public Set<Deed> deeds() {
    Set<Deed> deeds = EnumSet.of(Deed.QUERY);
    Statement.WhenMatched matched = merge.matched();
    if (matched != null) {
      deeds.add(Deed.UPDATE);
      if (matched.deleteWhere() != null) {
        deeds.add(Deed.DELETE);
      }
    }
    if (merge.notMatched() != null) {
      deeds.add(Deed.INSERT);
    }
    return deeds;
  }

  @Override
  public TableChange begin(Changes changes, ObjectName table) {
    return changes.update(table);
  }

  @Override
  public BoundStatement bind(Binder binder, Table target) {
    return binder.bindMerge(merge);
  }
}
