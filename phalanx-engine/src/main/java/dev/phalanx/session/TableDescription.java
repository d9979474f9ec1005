package dev.phalanx.session;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.Position;
import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.SystemViews;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.catalog.Lifetime;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.Synonym;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.TableSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Something that a query can read.
 *
 * @param comment empty if there is none
 */
public record TableDescription(
    ObjectName name, Kind kind, String comment, List<ColumnDefinition> columns) {
  public enum Kind {
    TABLE,
    GLOBAL_TEMPORARY,
    LOCAL_TEMPORARY,
    VIEW,
    SYNONYM,
    SYSTEM_VIEW
  }

  static List<TableDescription> all(SessionCatalog catalog, Predicate<ObjectName> wanted) {
    List<TableDescription> all = new ArrayList<>();
    Clearance clearance = catalog.clearance();
    Snapshot snapshot = catalog.snapshot();
    for (Table table : clearance.tablesIn(snapshot)) {
      all.add(
          new TableDescription(
              table.fullName(), kindOf(table.lifetime()), table.comment(), table.columns()));
    }

    for (View view : clearance.objectsIn(snapshot, View.class)) {
      if (wanted.test(view.name())) {
        all.add(
            new TableDescription(
                view.name(),
                Kind.VIEW,
                view.comment(""),
                catalog.columnsOf(view).orElse(List.of())));
      }
    }
    for (ExternalTable table : clearance.objectsIn(snapshot, ExternalTable.class)) {
      all.add(new TableDescription(table.name(), Kind.TABLE, table.comment(), table.columns()));
    }
    for (Synonym synonym : clearance.objectsIn(snapshot, Synonym.class)) {
      if (wanted.test(synonym.name())) {
        all.add(
            new TableDescription(
                synonym.name(), Kind.SYNONYM, "", columnsBehind(synonym, catalog)));
      }
    }
    for (SystemView<?> view : SystemViews.all()) {
      all.add(
          new TableDescription(
              new ObjectName(Schemas.SYSTEM, view.name()), Kind.SYSTEM_VIEW, "", view.columns()));
    }
    all.removeIf(found -> !wanted.test(found.name()));
    return all;
  }

  /** Empty if the synonym leads to nothing that can be read. */
  private static List<ColumnDefinition> columnsBehind(Synonym synonym, SessionCatalog catalog) {
    QualifiedName name =
        new QualifiedName(
            List.of(synonym.name().schema(), synonym.name().name()), new Position(1, 1));
    try {
      return catalog
          .view(name)
          .flatMap(catalog::columnsOf)
          .or(() -> catalog.table(name).map(TableSource::columns))
          .orElse(List.of());
    } catch (DatabaseException _) {
      return List.of();
    }
  }

  private static Kind kindOf(Lifetime lifetime) {
    if (!lifetime.isTemporary()) {
      return Kind.TABLE;
    }
    return lifetime.isPrivate() ? Kind.LOCAL_TEMPORARY : Kind.GLOBAL_TEMPORARY;
  }
}
