package dev.phalanx.session.command.definition;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.planner.bind.typing.ErrorPositions;
import dev.phalanx.runtime.Degree;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.definition.key.KeyEditor;
import dev.phalanx.session.definition.partition.PartitionDeclarations;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.sql.tree.definition.PartitionClause;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.DdlTimes;
import dev.phalanx.storage.catalog.Lifetime;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.change.TableChange;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that the DDL of tables shares. */
public final class NewTables {
  private static final ErrorCode NOT_FOR_PRIVATE = new ErrorCode(14451);

  private NewTables() {}

  public static void requireShared(Lifetime lifetime, String feature) {
    if (lifetime.isPrivate()) {
      throw NOT_FOR_PRIVATE.error(
          "unsupported feature with a private temporary table: "
              + feature
              + "; make it GLOBAL TEMPORARY");
    }
  }

  /** The name of the table to create; empty if it exists and IF NOT EXISTS allows that. */
  static Optional<ObjectName> nameIfNeeded(
      SessionCatalog catalog, QualifiedName name, boolean ifNotExists) {
    ObjectName full = catalog.newName(name, Deed.CREATE_TABLE);
    if (ifNotExists && catalog.snapshot().table(full).isPresent()) {
      return Optional.empty();
    }
    return ErrorPositions.at(
        name.position(),
        () -> {
          catalog.snapshot().requireFree(full);
          return Optional.of(full);
        });
  }

  /** Planning for a table's own expressions, whose names are those of its schema. */
  static Planning planning(Invocation invocation, SessionCatalog catalog, ObjectName table) {
    return new Planning(invocation, catalog.inRulesOf(table.schema()));
  }

  /** The draft of a table, with the partitions that its statement declares. */
  static TableDefinition divided(
      TableDefinition draft,
      @Nullable PartitionClause clause,
      Invocation invocation,
      SessionCatalog catalog) {
    return clause == null
        ? draft
        : new PartitionDeclarations(
                planning(invocation, catalog, draft.fullName()).binder().partitions(draft.name()),
                draft)
            .apply(clause);
  }

  /** The plan that gives a table which is being altered the rows of a query. */
  static CompiledPlan planLoad(Planning planning, QualifiedName table, Query rows) {
    var load =
        new Statement.CreateTableAs(
            List.of(),
            table,
            /* ifNotExists= */ false,
            List.of(),
            List.of(),
            null,
            Lifetime.PERMANENT,
            null,
            rows);
    return new CreateTableAsCommand(load).plan(planning);
  }

  static KeyEditor keyEditor(Invocation invocation, SessionCatalog catalog) {
    return new KeyEditor(
        invocation.store(),
        invocation.session().database().constraintNames(),
        name -> parent(name, catalog));
  }

  /** No privilege on a view will do, since a foreign key would find the rows that it hides. */
  private static Table parent(QualifiedName name, SessionCatalog catalog) {
    Table table = catalog.target(name, Set.of());
    catalog.require(Deed.REFER, Securable.of(table.definition()), name);
    return table;
  }

  static void createEmpty(Invocation invocation, TableDefinition definition) {
    if (definition.lifetime().isPrivate()) {
      invocation.session().transaction().createPrivate(definition);
      return;
    }
    try (TableChange table =
        invocation.store().createTable(DdlTimes.createdNow().stamp(definition))) {
      table.apply();
    }
  }

  static boolean isPrivate(SessionState session, QualifiedName name) {
    try (SessionCatalog catalog = new SessionCatalog(session)) {
      return catalog.own(name).table().filter(table -> table.lifetime().isPrivate()).isPresent();
    }
  }

  static Degree degree(@Nullable Degree stated) {
    return Objects.requireNonNullElse(stated, Degree.SERIAL);
  }
}
