package dev.phalanx.session.command.definition;

import dev.phalanx.data.value.TypedValue;
import dev.phalanx.runtime.Degree;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.file.FileDefinitionCommand;
import dev.phalanx.session.command.object.NamedObjects;
import dev.phalanx.session.definition.Identities;
import dev.phalanx.session.definition.TableEditor;
import dev.phalanx.session.definition.key.KeyEditor;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.AlterClause;
import dev.phalanx.sql.tree.FileStatement;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.TableChange;
import dev.phalanx.storage.object.ExternalTable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** ALTER TABLE and RENAME. Of a table's properties, only its degree has a meaning here. */
public record AlterTableCommand(Statement.AlterTable alter) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    Optional<ExternalTable> external = catalog.own(alter.table()).as(ExternalTable.class);
    if (external.isPresent() && alter.alterations().isEmpty()) {
      return new FileDefinitionCommand(
              new FileStatement.AlterExternalTable(
                  alter.table(), alter.ifExists(), FileStatement.Properties.NONE, alter.degree()))
          .define(invocation, catalog);
    }
    if (external.isPresent()
        && alter.alterations().getFirst() instanceof AlterClause.Rename(Name name)) {
      new NamedObjects(invocation.store(), catalog).rename(external.get(), alter.table(), name);
      return Result.DONE;
    }
    if (alter.ifExists() && external.isEmpty() && catalog.own(alter.table()).table().isEmpty()) {
      return Result.DONE;
    }
    Table altered = catalog.ownTable(alter.table(), Deed.ALTER_TABLE);
    NewTables.requireShared(altered.lifetime(), "ALTER TABLE");
    ObjectName table = altered.fullName();
    if (!alter.alterations().isEmpty()) {
      edit(invocation, catalog, table);
    }
    Degree degree = alter.degree();
    if (degree != null) {
      invocation.store().alterDegree(table.sibling(finalName()), degree);
    }
    return Result.DONE;
  }

  /** Snapshots are taken under the exclusive hold, so that no row escapes validation. */
  private void edit(Invocation invocation, SessionCatalog catalog, ObjectName table) {
    try (var alteration = invocation.store().alter(table);
        Identities identities = new Identities(invocation.store(), table.schema());
        KeyEditor keys = NewTables.keyEditor(invocation, catalog)) {
      TableEditor editor;
      try (SessionCatalog held = new SessionCatalog(invocation.session())) {
        editor =
            new TableEditor(
                alteration,
                NewTables.planning(invocation, held, table).declarations(table.name()),
                identities,
                keys,
                alter.table().position(),
                query -> valueOf(query, invocation, table));
        alter.alterations().forEach(clause -> apply(clause, editor));
      }
      editor
          .finish()
          .ifPresentOrElse(
              rows -> rewrite(invocation, table, rows, alteration.rewrite()),
              () -> {
                IndexBuilds.buildMissing(invocation, alteration);
                alteration.apply(invocation.context().cancellation());
              });
      identities.applyAlterations();
    }
  }

  /** Each query has a new snapshot, which has the sequence of an identity that was just added. */
  private static @Nullable Object valueOf(Query query, Invocation invocation, ObjectName table) {
    try (SessionCatalog held = new SessionCatalog(invocation.session())) {
      return TypedValue.bare(invocation.valueOf(query, held.unlimited().inRulesOf(table.schema())));
    }
  }

  private void rewrite(Invocation invocation, ObjectName table, Query rows, TableChange change) {
    try (change;
        SessionCatalog held = new SessionCatalog(invocation.session())) {
      invocation.write(
          NewTables.planLoad(
              NewTables.planning(invocation, held.unlimited(), table), alter.table(), rows),
          change);
    }
  }

  private static void apply(AlterClause clause, TableEditor editor) {
    switch (clause) {
      case AlterClause.Add add -> {
        editor.addColumns(add.columns());
        editor.constraints().add(add.constraints());
      }
      case AlterClause.Modify modify -> {
        editor.modifyColumns(modify.columns());
        editor.constraints().add(modify.constraints());
      }
      case AlterClause.DropColumns drop ->
          editor.dropColumns(drop.columns(), drop.cascadeConstraints());
      case AlterClause.DropConstraint(var target, var removal) ->
          editor.constraints().drop(target, removal);
      case AlterClause.ChangeConstraint(var target, var state, var removal) ->
          editor.constraints().change(target, state, removal);
      case AlterClause.RenameConstraint(Name name, Name newName) ->
          editor.constraints().rename(name, newName);
      case AlterClause.RenameColumn(Name column, Name newName) ->
          editor.renameColumn(column, newName);
      case AlterClause.Rename(Name newName) -> editor.rename(newName);
    }
  }

  private String finalName() {
    for (AlterClause clause : alter.alterations().reversed()) {
      if (clause instanceof AlterClause.Rename(Name newName)) {
        return newName.text();
      }
    }
    return alter.table().name();
  }
}
