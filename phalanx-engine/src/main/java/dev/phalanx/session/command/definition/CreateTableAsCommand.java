package dev.phalanx.session.command.definition;

import dev.phalanx.planner.bind.NewTableBinder;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.PlannedCommand;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.TableChange;
import dev.phalanx.storage.catalog.CheckConstraint;
import java.util.List;

/** CREATE TABLE AS SELECT. The table appears together with its rows, or not at all. */
public record CreateTableAsCommand(Statement.CreateTableAs create)
    implements DefinitionCommand, PlannedCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    if (!NewTables.isNeeded(catalog, create.table(), create.ifNotExists())) {
      return new Result.Done(Action.CREATE_TABLE);
    }
    Planning planning = new Planning(invocation, catalog);
    NewTableBinder table = planning.binder().bindCreateAs(create);
    List<CheckConstraint> checks = checks(planning, table);
    CompiledPlan plan = planning.planWrite(table.load(checks), Statement.ParallelWork.DDL);
    try (TableChange change =
        invocation
            .store()
            .createTable(
                create.table().name(),
                table.columns(),
                checks,
                NewTables.degree(create.degree()))) {
      return new Result.Count(Action.CREATE_TABLE, invocation.write(plan, change));
    }
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    NewTableBinder table = planning.binder().bindCreateAs(create);
    return planning.planWrite(table.load(checks(planning, table)), Statement.ParallelWork.DDL);
  }

  private List<CheckConstraint> checks(Planning planning, NewTableBinder table) {
    return planning.declarations(create.table().name()).checks(create.checks(), table.columns());
  }
}
