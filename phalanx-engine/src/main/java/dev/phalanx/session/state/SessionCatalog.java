package dev.phalanx.session.state;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.SystemViews;
import dev.phalanx.planner.bind.Catalog;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableSource;
import dev.phalanx.storage.source.RowsSource;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names that one statement can use: the tables of its snapshot and, unless one of those has the
 * name, the views of the system. It notes what was looked up, on which the statement's plan
 * depends.
 */
public final class SessionCatalog implements Catalog, AutoCloseable {
  private static final ErrorCode NO_SUCH_SCHEMA = new ErrorCode(1918);
  private static final ErrorCode READ_ONLY_VIEW = new ErrorCode(1732);
  private static final Set<List<String>> TABLE_SCHEMAS = Set.of(List.of(), List.of(Store.SCHEMA));

  private final SessionState session;
  private final Snapshot snapshot;
  private final Set<Table> tablesUsed = new LinkedHashSet<>();
  private boolean onlyTablesUsed = true;

  /** Takes a snapshot, and holds it until it is closed. */
  public SessionCatalog(SessionState session) {
    this.session = session;
    snapshot = session.transaction().snapshot();
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  @Override
  public Optional<TableSource> table(String name) {
    Optional<Table> table = snapshot.table(name);
    if (table.isPresent()) {
      tablesUsed.add(table.get());
      return Optional.of(table.get());
    }
    onlyTablesUsed = false;
    return SystemViews.named(name).map(view -> view.read(session.viewContext(snapshot)));
  }

  @Override
  public Optional<TableSource> tableFunction(
      String name, List<@Nullable Object> positional, Map<String, @Nullable Object> named) {
    onlyTablesUsed = false;
    return switch (name) {
      case "DBMS_XPLAN.DISPLAY" -> Optional.of(session.planTable().display(positional, named));
      case "DBMS_XPLAN.DISPLAY_CURSOR" ->
          Optional.of(session.cursorDisplay().display(positional, named));
      default -> Optional.empty();
    };
  }

  @Override
  public Collection<String> tableNames() {
    return Stream.concat(
            snapshot.tables().stream().map(Table::name),
            SystemViews.all().stream().map(SystemView::name))
        .toList();
  }

  /** The tables that were looked up; empty if anything else was. */
  public Optional<List<Table>> dependencies() {
    return onlyTablesUsed ? Optional.of(List.copyOf(tablesUsed)) : Optional.empty();
  }

  public Optional<Table> storedTable(QualifiedName name) {
    return TABLE_SCHEMAS.contains(name.qualifier())
        ? snapshot.table(name.name())
        : Optional.empty();
  }

  /** The table that a statement is about to change. */
  public Table target(QualifiedName name) {
    return storedTable(name).orElseThrow(() -> notChangeable(name));
  }

  /** Fails unless a table could have this name. */
  public static void requireSchema(QualifiedName name) {
    if (!TABLE_SCHEMAS.contains(name.qualifier())) {
      throw NO_SUCH_SCHEMA.error(
          "there is no schema "
              + String.join(".", name.qualifier())
              + "; leave it out, or use "
              + Store.SCHEMA,
          name.position());
    }
  }

  @Override
  public void close() {
    snapshot.close();
  }

  private DatabaseException notChangeable(QualifiedName name) {
    String quoted = Names.quoted(name.parts());
    if (SystemViews.named(name.name()).isPresent() || name.name().equals(RowsSource.DUAL.name())) {
      return READ_ONLY_VIEW.error(
          quoted + " belongs to the system, and can only be read", name.position());
    }
    return ErrorCode.NO_SUCH_TABLE.error(
        "table " + quoted + " does not exist" + Names.suggestion(name.name(), tableNames()),
        name.position());
  }
}
