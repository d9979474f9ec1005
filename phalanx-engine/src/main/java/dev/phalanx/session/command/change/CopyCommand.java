package dev.phalanx.session.command.change;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.files.CsvOptions;
import dev.phalanx.files.CsvSource;
import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Changes;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableChange;
import dev.phalanx.storage.catalog.ObjectName;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** COPY from a CSV file: an insert whose rows come from the file. */
public record CopyCommand(Statement.Copy copy) implements ChangeCommand {
  private static final ErrorCode INVALID_OPTION = new ErrorCode(922);
  private static final ErrorCode INVALID_PATH = new ErrorCode(29280);

  @Override
  public QualifiedName table() {
    return copy.table();
  }

  @Override
  public Action action() {
    return Action.COPY;
  }

  @Override
  public TableChange begin(Changes changes, ObjectName table) {
    return changes.insert(table);
  }

  @Override
  public BoundStatement bind(Binder binder, Table table) {
    List<ColumnDefinition> columns = columns(table);
    CsvSource file = new CsvSource(path(), columns, options());
    List<String> names = columns.stream().map(ColumnDefinition::name).toList();
    return binder.bindLoad(file, table.fullName(), names);
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    if (planning.catalog().view(table()).isPresent()) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: COPY into a view; name its table", table().position());
    }
    return ChangeCommand.super.plan(planning);
  }

  private Path path() {
    try {
      return Path.of(copy.path());
    } catch (InvalidPathException invalid) {
      throw INVALID_PATH.error("invalid file name: " + invalid.getMessage(), invalid);
    }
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

  private CsvOptions options() {
    Map<String, String> options = new HashMap<>();
    for (Statement.Option option : copy.options()) {
      Name name = option.name();
      if (options.put(name.text(), Objects.requireNonNullElse(option.value(), "")) != null) {
        throw INVALID_OPTION.error("option " + name + " is given twice", name.position());
      }
    }
    return CsvOptions.of(options);
  }
}
