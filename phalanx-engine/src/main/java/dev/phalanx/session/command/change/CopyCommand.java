package dev.phalanx.session.command.change;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.files.FileFunctions;
import dev.phalanx.files.FileOptions;
import dev.phalanx.files.csv.CsvOptions;
import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.command.file.RejectTable;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Changes;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.TableChange;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.List;
import java.util.Set;

/** COPY from files: an insert whose rows come from them. */
public record CopyCommand(Statement.Copy copy) implements ChangeCommand {

  @Override
  public QualifiedName table() {
    return copy.table();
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
  public Result execute(Invocation invocation) {
    FileOptions options = new FileOptions(copy.options());
    if (options.text(CsvOptions.REJECT_LIMIT).isEmpty()) {
      if (options.text(RejectTable.OPTION).isPresent()) {
        throw ErrorCode.INVALID_OPTION.error("option REJECT_TABLE needs a REJECT_LIMIT");
      }
      return ChangeCommand.super.execute(invocation);
    }
    invocation.session().noteRejects(List.of());
    return new RejectTable(invocation, options, table())
        .around(() -> ChangeCommand.super.execute(invocation));
  }

  @Override
  public BoundStatement bind(Binder binder, Table table) {
    FileOptions options = new FileOptions(copy.options()).without(RejectTable.OPTION);
    return binder.bindLoad(
        new FileFunctions.Call(List.of(copy.path()), options), table.fullName(), columns(table));
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    if (planning.catalog().view(table()).isPresent()) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: COPY into a view; name its table", table().position());
    }
    return ChangeCommand.super.plan(planning);
  }

  private List<ColumnDefinition> columns(Table table) {
    if (copy.columns().isEmpty()) {
      return table.columns().stream().filter(column -> !column.isVirtual()).toList();
    }
    Names.requireDistinct(copy.columns());
    return copy.columns().stream().map(name -> column(table, name)).toList();
  }

  private static ColumnDefinition column(Table table, Name name) {
    return table.columns().stream()
        .filter(column -> column.name().equals(name.text()))
        .findFirst()
        .orElseThrow(() ->
            ErrorCode.INVALID_IDENTIFIER.error(
                "table " + table.name() + " has no column " + name, name.position()));
  }
}
