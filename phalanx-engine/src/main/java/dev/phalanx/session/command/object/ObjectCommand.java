package dev.phalanx.session.command.object;

import dev.phalanx.data.value.Values;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.definition.AlterTableCommand;
import dev.phalanx.session.command.definition.DefinitionCommand;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.AlterClause;
import dev.phalanx.sql.tree.ObjectStatement;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.object.SchemaObject;
import java.util.List;
import java.util.Optional;

/** Hands a statement to the code for its kind of object. */
public record ObjectCommand(ObjectStatement statement) implements DefinitionCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    Store store = invocation.store();
    NamedObjects objects = new NamedObjects(store, catalog);
    Views views = new Views(invocation, catalog);
    switch (statement) {
      case ObjectStatement.CreateSchema create -> SchemaDefinitions.create(create, invocation);
      case ObjectStatement.DropSchema drop -> SchemaDefinitions.drop(drop, invocation);
      case ObjectStatement.CreateView create -> views.create(create);
      case ObjectStatement.CompileView compile -> views.compile(compile);
      case ObjectStatement.CreateSynonym create -> objects.createSynonym(create);
      case ObjectStatement.CreateSequence create -> objects.createSequence(create);
      case ObjectStatement.AlterSequence alter -> objects.alterSequence(alter);
      case ObjectStatement.Drop drop -> objects.drop(drop);
      case ObjectStatement.Rename rename -> rename(rename, invocation, catalog);
      case ObjectStatement.Comment comment -> new Comments(store, catalog).set(comment);
      case ObjectStatement.Analyze(QualifiedName table) -> {
        Table analyzed = catalog.ownTable(table, Deed.ANALYZE);
        invocation.requirePartition(analyzed, table, catalog);
        if (!analyzed.lifetime().isPrivate()) {
          store.markAnalyzed(
              analyzed.fullName(), Values.fromMicros(invocation.context().startMicros()));
        }
      }
    }
    return Result.DONE;
  }

  private static void rename(
      ObjectStatement.Rename rename, Invocation invocation, SessionCatalog catalog) {
    Optional<SchemaObject> object = catalog.own(rename.name()).object();
    if (object.isPresent()) {
      new NamedObjects(invocation.store(), catalog)
          .rename(object.get(), rename.name(), rename.newName());
      return;
    }
    List<AlterClause> clause = List.of(new AlterClause.Rename(rename.newName()));
    new AlterTableCommand(
            new Statement.AlterTable(rename.name(), /* ifExists= */ false, null, clause))
        .define(invocation, catalog);
  }
}
