package dev.phalanx.session.command;

import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.TableChange;
import java.util.ArrayList;
import java.util.List;

/** CREATE TABLE AS SELECT. The table appears together with its rows, or not at all. */
record CreateTableAsCommand(Statement.CreateTableAs create)
    implements DefinitionCommand, PlannedCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    if (!NewTables.isNeeded(catalog, create.table(), create.ifNotExists())) {
      return new Result.Done(Action.CREATE_TABLE);
    }
    Planning planning = new Planning(invocation, catalog);
    BoundStatement rows = planning.binder().bindCreateAs(create);
    CompiledPlan plan = planning.planWrite(rows, Statement.ParallelWork.DDL);
    try (TableChange table =
        invocation
            .store()
            .createTable(create.table().name(), columns(rows), NewTables.degree(create.degree()))) {
      return new Result.Count(Action.CREATE_TABLE, invocation.write(plan, table));
    }
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    return planning.planWrite(planning.binder().bindCreateAs(create), Statement.ParallelWork.DDL);
  }

  private List<ColumnDefinition> columns(BoundStatement rows) {
    List<Attribute> output = rows.rows().output();
    List<ColumnDefinition> columns = new ArrayList<>();
    for (int index = 0; index < output.size(); index++) {
      boolean nullable = create.columns().isEmpty() || create.columns().get(index).nullable();
      columns.add(
          new ColumnDefinition(rows.columnNames().get(index), output.get(index).type(), nullable));
    }
    return columns;
  }
}
