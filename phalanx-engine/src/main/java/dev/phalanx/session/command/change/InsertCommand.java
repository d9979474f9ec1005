package dev.phalanx.session.command.change;

import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.bind.expression.Syntax;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.runtime.DeepStack;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.object.Dependency;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.result.GeneratedKeys;
import dev.phalanx.sql.ParsedStatement;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Changes;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.batch.BlockRange;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.TableChange;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** INSERT, of VALUES or of a query. */
public record InsertCommand(Statement.Insert insert) implements ChangeCommand {
  @Override
  public QualifiedName table() {
    return insert.table().name();
  }

  @Override
  public boolean insertsIntoNamedPartition() {
    return true;
  }

  @Override
  public Set<Deed> deeds() {
    return Set.of(Deed.INSERT);
  }

  @Override
  public TableChange begin(Changes changes, ObjectName table) {
    return changes.insert(table);
  }

  @Override
  public BoundStatement bind(Binder binder, Table target) {
    return binder.bindInsert(insert);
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

  @Override
  public TableChange watched(TableChange change, Table target, Invocation invocation) {
    GeneratedKeys keys = invocation.keys();
    return keys == null ? change : keys.watch(change, target, insert);
  }

  /**
   * Whether the statement can take a {@link BlockRange} as its binds, and then does what it would
   * for one row after another. A subquery would have to see the rows before its own.
   */
  public static boolean takesBatch(ParsedStatement parsed) {
    return !parsed.binds().isEmpty()
        && parsed.statement() instanceof Statement.Insert insert
        && insert.source() instanceof Query.ValueRows source
        && source.rows().size() == 1
        && !DeepStack.call(
            parsed.isDeep(), () -> Syntax.anyMatch(source.rows().getFirst(), Syntax::hasQuery));
  }
}
