package dev.phalanx.session.command.definition;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.Values;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.definition.key.IndexEdits;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.IndexStatement;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.Alteration;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** ALTER, ANALYZE and DROP INDEX, and the choice among the commands for indexes. */
public final class IndexCommands {
  private static final ErrorCode NO_SUCH_INDEX = new ErrorCode(1418);

  private IndexCommands() {}

  public static DefinitionCommand of(IndexStatement statement) {
    return switch (statement) {
      case IndexStatement.Create create -> new CreateIndexCommand(create);
      case IndexStatement.Alter alter ->
          (invocation, catalog) -> {
            edit(
                invocation,
                catalog,
                alter.index(),
                Deed.ALTER_INDEX,
                alter.ifExists(),
                (alteration, index) -> alter(invocation, alteration, index, alter));
            return Result.DONE;
          };
      case IndexStatement.Analyze(QualifiedName name) ->
          (invocation, catalog) -> {
            Table table = tableOf(name, Deed.ANALYZE, catalog).orElseThrow(() -> missing(name));
            invocation
                .store()
                .markAnalyzed(
                    table.fullName(), Values.fromMicros(invocation.context().startMicros()));
            return Result.DONE;
          };
      case IndexStatement.Drop drop ->
          (invocation, catalog) -> {
            edit(
                invocation,
                catalog,
                drop.index(),
                Deed.DROP_INDEX,
                drop.ifExists(),
                (alteration, index) ->
                    alteration.redefine(IndexEdits.drop(alteration.definition(), index)));
            return Result.DONE;
          };
    };
  }

  private static void alter(
      Invocation invocation,
      Alteration alteration,
      IndexDefinition old,
      IndexStatement.Alter alter) {
    int place = alteration.definition().keys().indexes().indexOf(old);
    alteration.redefine(IndexEdits.alter(alteration.definition(), old, alter));
    IndexDefinition index = alteration.definition().keys().indexes().get(place);
    if (alter.rebuild() == IndexStatement.Rebuild.ALL && !index.is(IndexDefinition.Flag.UNUSABLE)) {
      IndexBuilds.build(invocation, alteration, index, List.of());
    }
    IndexBuilds.buildMissing(invocation, alteration);
  }

  private static void edit(
      Invocation invocation,
      SessionCatalog catalog,
      QualifiedName name,
      Deed deed,
      boolean ifExists,
      BiConsumer<Alteration, IndexDefinition> change) {
    Optional<Table> table = tableOf(name, deed, catalog);
    if (table.isEmpty() && ifExists) {
      return;
    }
    try (Alteration alteration =
        invocation.store().alter(table.orElseThrow(() -> missing(name)).fullName())) {
      change.accept(
          alteration,
          alteration.definition().keys().index(name.name()).orElseThrow(() -> missing(name)));
      alteration.apply(invocation.context().cancellation());
    }
  }

  /** Empty unless the user sees that table, and an error if the deed is then not allowed. */
  private static Optional<Table> tableOf(QualifiedName index, Deed deed, SessionCatalog catalog) {
    Optional<Table> found =
        catalog
            .snapshot()
            .tableOfIndex(catalog.own(index).name())
            .filter(table -> catalog.clearance().sees(Securable.of(table.definition())));
    found.ifPresent(table -> catalog.require(deed, Securable.of(table.definition()), index));
    return found;
  }

  private static DatabaseException missing(QualifiedName index) {
    return NO_SUCH_INDEX.error(
        "specified index " + Names.quoted(index.parts()) + " does not exist", index.position());
  }
}
