package dev.phalanx.session.command.definition;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.planner.bind.PartitionBinder;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.definition.key.KeyEditor;
import dev.phalanx.session.definition.partition.PartitionDeclarations;
import dev.phalanx.session.definition.partition.PartitionEditor;
import dev.phalanx.session.definition.partition.PartitionExchange;
import dev.phalanx.session.definition.partition.Reload;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.PartitionName;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.SelectItem;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.sql.tree.definition.PartitionChange;
import dev.phalanx.sql.tree.definition.PartitionClause;
import dev.phalanx.storage.Alteration;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.change.TableChange;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** ALTER TABLE, of partitions. Each change takes effect as a whole, in one commit. */
public record AlterPartitionsCommand(Statement.AlterPartitions alter) implements DefinitionCommand {
  private static final ErrorCode EXCHANGED_WITH_ITSELF = new ErrorCode(14095);

  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    if (alter.ifExists() && catalog.own(alter.table()).table().isEmpty()) {
      return Result.DONE;
    }
    Table table =
        switch (alter.change()) {
          case PartitionChange.Drop _, PartitionChange.Truncate _ ->
              catalog.ownTable(alter.table(), Deed.ALTER_TABLE, Deed.DROP_TABLE);
          case PartitionChange.Exchange _ -> exchanged(alter.table(), catalog);
          default -> catalog.ownTable(alter.table(), Deed.ALTER_TABLE);
        };
    NewTables.requireShared(table.lifetime(), "ALTER TABLE");
    try (Alteration alteration = invocation.store().alter(table.fullName())) {
      PartitionBinder binder =
          NewTables.planning(invocation, catalog, table.fullName())
              .binder()
              .partitions(table.name());
      Reload reload = (source, part, target) -> copy(invocation, source, part, target);
      Supplier<PartitionEditor> editor =
          () -> new PartitionEditor(alteration, binder, reload, alter.table().position());
      switch (alter.change()) {
        case PartitionChange.Add add -> editor.get().add(add.partitions());
        case PartitionChange.Drop drop -> editor.get().drop(drop.partitions());
        case PartitionChange.Truncate truncate -> editor.get().truncate(truncate.partitions());
        case PartitionChange.Rename rename ->
            editor.get().rename(rename.partition(), rename.newName());
        case PartitionChange.Split split -> editor.get().split(split.partition(), split.into());
        case PartitionChange.Merge merge -> editor.get().merge(merge.partitions(), merge.into());
        case PartitionChange.Relist relist -> editor.get().relist(relist);
        case PartitionChange.Coalesce _ -> editor.get().coalesce();
        case PartitionChange.SetInterval set -> editor.get().setInterval(set.interval());
        case PartitionChange.Move move -> binder.leaves(alteration.table(), move.partition());
        case PartitionChange.Repartition(PartitionClause clause) -> {
          TableDefinition divided =
              new PartitionDeclarations(binder, alteration.table().definition()).apply(clause);
          alteration.truncate();
          alteration.repartition(
              divided.partitioning().orElseThrow(), LongUnaryOperator.identity());
          reload.copy(alteration.table(), null, alteration);
        }
        case PartitionChange.Exchange exchange -> {
          BitSet leaves = binder.leaves(alteration.table(), exchange.partition());
          try (Alteration other = invocation.store().alter(otherTable(exchange, table, catalog));
              KeyEditor keys = NewTables.keyEditor(invocation, catalog)) {
            keys.holdParents(alteration.definition());
            keys.holdParents(other.definition());
            new PartitionExchange(alteration, other, reload, invocation.context().cancellation())
                .run(exchange, leaves);
          }
          return Result.DONE;
        }
      }
      alteration.apply(invocation.context().cancellation());
    }
    return Result.DONE;
  }

  /** Each of the two tables shows its rows to the other, loses them, and gains new ones. */
  private static Table exchanged(QualifiedName name, SessionCatalog catalog) {
    return catalog.ownTable(name, Deed.ALTER_TABLE, Deed.QUERY, Deed.INSERT, Deed.DELETE);
  }

  private static ObjectName otherTable(
      PartitionChange.Exchange exchange, Table own, SessionCatalog catalog) {
    Table other = exchanged(exchange.table(), catalog);
    if (other.id() == own.id()) {
      throw EXCHANGED_WITH_ITSELF.error(
          "a partition cannot be exchanged with its own table", exchange.table().position());
    }
    return other.fullName();
  }

  /** The snapshot is taken under the exclusive hold, so that no row is missed. */
  private void copy(
      Invocation invocation, Table source, @Nullable PartitionName part, Alteration target) {
    QualifiedName name =
        new QualifiedName(
            List.of(source.fullName().schema(), source.name()), alter.table().position(), part);
    try (TableChange change = target.load();
        SessionCatalog held = new SessionCatalog(invocation.session())) {
      invocation.write(
          NewTables.planLoad(
              new Planning(invocation, held.unlimited()),
              alter.table(),
              Query.Select.of(
                  List.of(new SelectItem.AllColumns(null, name.position())),
                  List.of(new FromItem.Table(name, null)),
                  null,
                  name.position())),
          change);
    }
  }
}
