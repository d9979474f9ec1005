package dev.phalanx.session.command.change;

import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.PlanChooser;
import dev.phalanx.session.command.common.PlannedCommand;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.PartitionName;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Changes;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.ConfinedInsertion;
import dev.phalanx.storage.change.TableChange;
import java.util.Set;

/**
 * DML. The table is locked before the statement takes its snapshot, so the definition and the row
 * ids that it reads stay valid, and it sees what any writer that it waited for has committed.
 */
interface ChangeCommand extends PlannedCommand {
  QualifiedName table();

  /** What the statement does to that table, and so needs privileges for. */
  Set<Deed> deeds();

  /** Whether a PARTITION clause limits where the statement may insert. */
  default boolean insertsIntoNamedPartition() {
    return false;
  }

  /** Waits for the table's lock. */
  TableChange begin(Changes changes, ObjectName table);

  BoundStatement bind(Binder binder, Table target);

  /** The change, seen by whoever wants something of its rows. */
  default TableChange watched(TableChange change, Table target, Invocation invocation) {
    return change;
  }

  @Override
  default Result execute(Invocation invocation) {
    SessionState session = invocation.session();
    // A wait for the lock is worth sampling.
    invocation.session().database().monitor().history().wake();
    // While it waits for the lock, a synonym or a view may come to stand for another table.
    while (true) {
      ObjectName name;
      try (SessionCatalog catalog = new SessionCatalog(session)) {
        name = catalog.target(table(), deeds()).fullName();
      }
      try (TableChange change = begin(invocation.changes(), name);
          SessionCatalog catalog = new SessionCatalog(session)) {
        if (catalog.target(table(), deeds()).fullName().equals(name)) {
          return new Result.Count(write(change, invocation, catalog));
        }
      }
    }
  }

  @Override
  default CompiledPlan plan(Planning planning) {
    BoundStatement rows = bind(planning.binder(), planning.catalog().target(table(), deeds()));
    return planning.planWrite(rows, Statement.ParallelWork.DML);
  }

  private long write(TableChange change, Invocation invocation, SessionCatalog catalog) {
    PlanChooser.Choice choice = new PlanChooser(this, invocation, catalog).choose();
    Table target = catalog.target(table(), deeds());
    TableChange guarded = watched(confined(change, invocation, catalog), target, invocation);
    boolean meetsStoredRows = deeds().contains(Deed.UPDATE) || deeds().contains(Deed.DELETE);
    return choice
        .invocation()
        .write(
            choice.plan(),
            guarded,
            failure ->
                meetsStoredRows
                    ? WithheldValues.from(failure, target, catalog.clearance())
                    : failure);
  }

  /** If the statement names a partition, the rows that it inserts must belong there. */
  private TableChange confined(TableChange change, Invocation invocation, SessionCatalog catalog) {
    PartitionName partition = table().partition();
    if (partition == null || !insertsIntoNamedPartition()) {
      return change;
    }
    Table target = catalog.target(table(), deeds());
    return new ConfinedInsertion(
        change, target.definition(), invocation.leaves(target, partition, catalog));
  }
}
