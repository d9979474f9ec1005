package dev.phalanx.session.command.change;

import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.object.Dependency;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.PartitionName;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableChange;
import dev.phalanx.storage.Transaction;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.ConfinedInsertion;
import java.util.List;
import java.util.Optional;

/** INSERT, of VALUES or of a query. */
public record InsertCommand(Statement.Insert insert) implements ChangeCommand {
  @Override
  public QualifiedName table() {
    return insert.table().name();
  }

  @Override
  public Action action() {
    return Action.INSERT;
  }

  @Override
  public TableChange begin(Transaction transaction, ObjectName table, Cancellation cancellation) {
    return transaction.insert(table, cancellation);
  }

  @Override
  public BoundStatement bind(Binder binder, Table target) {
    return binder.bindInsert(insert);
  }

  @Override
  public TableChange guarded(TableChange change, Invocation invocation, SessionCatalog catalog) {
    PartitionName partition = table().partition();
    if (partition == null) {
      return change;
    }
    Table target = catalog.target(table());
    return new ConfinedInsertion(
        change,
        target.definition(),
        new Planning(invocation, catalog)
            .binder()
            .partitions(target.name())
            .leaves(target, partition));
  }

  /** A row of parameters goes into its table in the same way, whatever rows are there. */
  @Override
  public Optional<List<Dependency>> dependencies(
      Plan plan, List<Lookup> names, boolean holdsAllValues) {
    boolean readsTable =
        plan.nodes().stream()
            .anyMatch(node -> node instanceof PlanNode.Scan scan && scan.source() instanceof Table);
    return holdsAllValues || readsTable || !(insert.source() instanceof Query.ValueRows)
        ? Optional.empty()
        : Optional.of(names.stream().map(Lookup::ignoringRows).toList());
  }
}
