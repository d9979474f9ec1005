package dev.phalanx.session.command.definition;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.PlannedCommand;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.definition.key.IndexEdits;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.IndexStatement;
import dev.phalanx.storage.Alteration;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import java.util.List;

/** CREATE INDEX. The table can be read meanwhile, but not changed. */
record CreateIndexCommand(IndexStatement.Create create)
    implements DefinitionCommand, PlannedCommand {
  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    Table table = table(catalog);
    ObjectName name = table.fullName().sibling(create.index().name());
    if (catalog.snapshot().tableOfIndex(name).isEmpty()) {
      try (Alteration alteration = invocation.store().alter(table.fullName())) {
        alteration.redefine(IndexEdits.create(alteration.definition(), create));
        IndexDefinition index = alteration.definition().keys().indexes().getLast();
        if (!index.is(IndexDefinition.Flag.UNUSABLE)) {
          IndexBuilds.build(invocation, alteration, index, create.hints());
        }
        alteration.apply(invocation.context().cancellation());
      }
    } else if (!create.ifNotExists()) {
      throw Snapshot.nameInUse(name.name(), "index");
    }
    return Result.DONE;
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    Table table = table(planning.catalog());
    IndexDefinition index =
        IndexEdits.create(table.definition(), create).keys().indexes().getLast();
    return IndexBuilds.plan(planning, table, index, create.hints());
  }

  private Table table(SessionCatalog catalog) {
    Table table = catalog.ownTable(create.table(), Deed.CREATE_INDEX);
    NewTables.requireShared(table.lifetime(), "an index");
    List<String> schema = create.index().qualifier();
    if (!schema.isEmpty() && !schema.equals(List.of(table.fullName().schema()))) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: an index in another schema than its table",
          create.index().position());
    }
    return table;
  }
}
