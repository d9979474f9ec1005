package dev.phalanx.session.command;

import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.TableChange;
import java.util.List;

/** CREATE TABLE with a list of columns. */
record CreateTableCommand(Statement.CreateTable create) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    Names.requireDistinct(
        create.columns().stream().map(Statement.ColumnDeclaration::name).toList());
    if (NewTables.isNeeded(catalog, create.table(), create.ifNotExists())) {
      List<ColumnDefinition> columns =
          create.columns().stream()
              .map(column ->
                  new ColumnDefinition(column.name().text(), column.type(), column.nullable()))
              .toList();
      try (TableChange table =
          invocation
              .store()
              .createTable(create.table().name(), columns, NewTables.degree(create.degree()))) {
        table.apply();
      }
    }
    return new Result.Done(Action.CREATE_TABLE);
  }
}
