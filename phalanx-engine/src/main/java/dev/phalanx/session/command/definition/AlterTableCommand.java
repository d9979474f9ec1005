package dev.phalanx.session.command.definition;

import dev.phalanx.runtime.Degree;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.definition.TableEditor;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Alteration;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.TableChange;
import java.util.List;
import java.util.Optional;

/** ALTER TABLE and RENAME. Of a table's properties, only its degree has a meaning here. */
public record AlterTableCommand(Statement.AlterTable alter) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    String table = catalog.target(alter.table()).name();
    if (!alter.alterations().isEmpty()) {
      edit(invocation, table);
    }
    Degree degree = alter.degree();
    if (degree != null) {
      invocation.store().alterDegree(finalName(), degree);
    }
    return new Result.Done(Action.ALTER_TABLE);
  }

  /** The snapshot is taken under the exclusive hold, so that no row escapes validation. */
  private void edit(Invocation invocation, String table) {
    try (var alteration = invocation.store().alter(table);
        SessionCatalog held = new SessionCatalog(invocation.session())) {
      TableEditor editor =
          new TableEditor(
              alteration,
              new Planning(invocation, held).declarations(table),
              alter.table().position(),
              query -> invocation.valueOf(query, held) != null);
      alter.alterations().forEach(clause -> apply(clause, editor));
      Optional<Query> newRows = editor.finish();
      if (newRows.isEmpty()) {
        alteration.apply();
        return;
      }
      CompiledPlan plan = planLoad(new Planning(invocation, held), newRows.get());
      try (TableChange rewrite = alteration.rewrite()) {
        invocation.write(plan, rewrite);
      }
    }
  }

  private static void apply(Alteration clause, TableEditor editor) {
    switch (clause) {
      case Alteration.Add add -> {
        editor.addColumns(add.columns());
        editor.addChecks(add.checks());
      }
      case Alteration.Modify modify -> {
        editor.modifyColumns(modify.columns());
        editor.addChecks(modify.checks());
      }
      case Alteration.DropColumns drop ->
          editor.dropColumns(drop.columns(), drop.cascadeConstraints());
      case Alteration.DropConstraint(Name name) -> editor.dropCheck(name.text());
      case Alteration.RenameColumn(Name column, Name newName) ->
          editor.renameColumn(column, newName);
      case Alteration.Rename(Name newName) -> editor.rename(newName);
    }
  }

  private CompiledPlan planLoad(Planning planning, Query rows) {
    var load =
        new Statement.CreateTableAs(
            List.of(), alter.table(), /* ifNotExists= */ false, List.of(), List.of(), null, rows);
    return new CreateTableAsCommand(load).plan(planning);
  }

  private String finalName() {
    for (Alteration clause : alter.alterations().reversed()) {
      if (clause instanceof Alteration.Rename(Name newName)) {
        return newName.text();
      }
    }
    return alter.table().name();
  }
}
