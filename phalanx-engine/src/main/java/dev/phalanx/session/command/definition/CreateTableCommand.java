package dev.phalanx.session.command.definition;

import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.definition.Declarations;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.TableChange;
import dev.phalanx.storage.catalog.CheckConstraint;
import java.util.List;

/** CREATE TABLE with a list of columns. */
public record CreateTableCommand(Statement.CreateTable create) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    String name = create.table().name();
    Declarations declarations = new Planning(invocation, catalog).declarations(name);
    List<ColumnDefinition> columns = declarations.columns(create.columns());
    if (NewTables.isNeeded(catalog, create.table(), create.ifNotExists())) {
      List<CheckConstraint> checks = declarations.checks(create.checks(), columns);
      try (TableChange table =
          invocation
              .store()
              .createTable(name, columns, checks, NewTables.degree(create.degree()))) {
        table.apply();
      }
    }
    return new Result.Done(Action.CREATE_TABLE);
  }
}
