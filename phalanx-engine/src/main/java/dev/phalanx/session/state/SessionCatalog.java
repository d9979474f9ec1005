package dev.phalanx.session.state;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.files.FileFunctions;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.monitor.view.DictionarySource;
import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.SystemViews;
import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.bind.Catalog;
import dev.phalanx.planner.bind.ViewBinder;
import dev.phalanx.planner.bind.expression.PackageFunction;
import dev.phalanx.planner.bind.object.SequenceValue;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.typing.ErrorPositions;
import dev.phalanx.planner.bind.write.TargetTable;
import dev.phalanx.planner.hint.read.HintReading;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.object.Dependency;
import dev.phalanx.session.object.GetDdl;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.object.NameResolver;
import dev.phalanx.session.object.SessionObjects;
import dev.phalanx.session.sqltune.ReportFunctions;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.SearchPath;
import dev.phalanx.storage.object.Sequence;
import dev.phalanx.storage.object.SequenceDefinition;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.RowsSource;
import dev.phalanx.storage.source.TableSource;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names that one statement can use: the objects of its snapshot, and the views of the system.
 * An object on which the user has no privilege is not among them. It notes what was looked up and
 * allowed, on which the statement's plan depends.
 */
public final class SessionCatalog implements Catalog, AutoCloseable {
  private static final ErrorCode EXTERNAL_TABLE = new ErrorCode(30657);

  private static final ErrorCode NOT_IN_RULES = new ErrorCode(22818);

  private final SessionState session;
  private final Snapshot snapshot;
  private final Standpoint standpoint;
  private final Uses uses;

  /** Where names are looked for and with whose rights, and whether in a table's own expressions. */
  private record Standpoint(SearchPath path, Clearance clearance, boolean isInRules)
      implements Predicate<Lookup> {
    /** Whether the object is seen. */
    @Override
    public boolean test(Lookup found) {
      return found.isSeenWith(clearance) || isOwnIdentity(found);
    }

    /** Whoever may insert into a table may use the sequence of its identity column in doing so. */
    boolean isOwnIdentity(Lookup found) {
      return isInRules
          && found.name().schema().equals(path.schema())
          && found.as(SequenceDefinition.class).filter(SequenceDefinition::isIdentity).isPresent();
    }
  }

  /** What a statement has used, whichever path it was found on. */
  private static final class Uses {
    private final NameResolver names;
    private final Set<Dependency> privileges = new HashSet<>();

    /** If not, only their columns are wanted, and their rows may be what is being computed. */
    private final boolean readsSystemViews;

    private boolean isRepeatable = true;
    private @Nullable StatementFiles files;
    private boolean callsReport;

    Uses(Snapshot snapshot, boolean readsSystemViews) {
      names = new NameResolver(snapshot);
      this.readsSystemViews = readsSystemViews;
    }
  }

  /** Takes a snapshot, and holds it until it is closed. */
  public SessionCatalog(SessionState session) {
    this(session, session.transaction().snapshot());
  }

  /** Closing it closes the snapshot. */
  public SessionCatalog(SessionState session, Snapshot snapshot) {
    this.session = session;
    this.snapshot = snapshot;
    standpoint =
        new Standpoint(
            session.objects().path(), session.authority().clearance(), /* isInRules= */ false);
    uses = new Uses(snapshot, /* readsSystemViews= */ true);
  }

  private SessionCatalog(SessionCatalog other, Standpoint standpoint, Uses uses) {
    session = other.session;
    snapshot = other.snapshot;
    this.standpoint = standpoint;
    this.uses = uses;
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  public Clearance clearance() {
    return standpoint.clearance();
  }

  /** The same objects, with other rights. */
  public SessionCatalog with(Clearance other) {
    return new SessionCatalog(
        this, new Standpoint(standpoint.path(), other, standpoint.isInRules()), uses);
  }

  /** For a query that the engine itself writes, in the course of what has been allowed. */
  public SessionCatalog unlimited() {
    return with(Clearance.unlimited(clearance().store()));
  }

  @Override
  public SessionCatalog inRulesOf(String schema) {
    return new SessionCatalog(
        this,
        new Standpoint(SearchPath.ofDefaults(schema), clearance(), /* isInRules= */ true),
        uses);
  }

  @Override
  public SessionCatalog inside(View view) {
    Clearance owner = clearance().through(view.name().schema());
    return new SessionCatalog(
        this, new Standpoint(view.path(), owner, /* isInRules= */ false), uses);
  }

  @Override
  public void requireReadable(QualifiedName name) {
    resolve(name)
        .flatMap(Lookup::securable)
        .filter(object -> object.kind() != Securable.Kind.SEQUENCE)
        .ifPresent(object -> require(Deed.QUERY, object, name));
  }

  /**
   * Refuses the deed unless it is allowed on the object, which the statement calls by that name.
   */
  public void require(Deed deed, Securable object, QualifiedName name) {
    Clearance clearance = clearance();
    if (!clearance.isUnlimited()) {
      ErrorPositions.at(
          name.position(),
          () -> {
            clearance.require(deed, object);
            return uses.privileges.add(new Dependency.OnPrivilege(clearance, deed, object));
          });
    }
  }

  @Override
  public String doubt() {
    return clearance().doubt();
  }

  @Override
  public Optional<TableSource> table(QualifiedName name) {
    return resolve(name)
        .flatMap(found ->
            found.isSystem() ? Optional.of(systemView(found.name().name())) : found.table());
  }

  @Override
  public Optional<View> view(QualifiedName name) {
    return resolve(name).flatMap(found -> found.as(View.class));
  }

  @Override
  public Optional<ScalarFunction> routine(QualifiedName name, int argumentCount) {
    uses.isRepeatable = false;
    if (SequenceValue.isNamedBy(name) && argumentCount == 0) {
      return Optional.of(sequenceValue(name));
    }
    if (!Set.of(GetDdl.NAME, Schemas.SYSTEM + "." + GetDdl.NAME).contains(name.toString())) {
      return Optional.empty();
    }
    if (argumentCount < 2 || argumentCount > 3) {
      throw ErrorCode.WRONG_ARGUMENT_COUNT.error(
          "invalid number of arguments: GET_DDL takes a type, a name and perhaps a schema",
          name.position());
    }
    if (standpoint.isInRules()) {
      // It would keep what only the writer of the row may see.
      throw NOT_IN_RULES.error(
          "GET_DDL is not allowed in the definition of a table", name.position());
    }
    SessionObjects own = session.objects();
    return Optional.of(
        new GetDdl(
            snapshot,
            session.authority().clearance(),
            session.database().store().sequences(),
            own.path().schema(),
            own.ddlStyle(),
            argumentCount));
  }

  @Override
  public Optional<PackageFunction> packageFunction(String name) {
    if (!ReportFunctions.has(name)) {
      return Optional.empty();
    }
    uses.isRepeatable = false;
    uses.callsReport = true;
    int sid = session.entry().identity().sid();
    return Optional.of(new ReportFunctions(session.sqlArea().executions(), sid).named(name));
  }

  /** Whether the statement asks for a report on others. */
  public boolean callsReport() {
    return uses.callsReport;
  }

  @Override
  public Optional<TableSource> tableFunction(
      String name, List<@Nullable Object> positional, Map<String, @Nullable Object> named) {
    uses.isRepeatable = false;
    return switch (name) {
      case "DBMS_XPLAN.DISPLAY" -> Optional.of(session.planTable().display(positional, named));
      case "DBMS_XPLAN.DISPLAY_CURSOR" ->
          Optional.of(session.cursorDisplay().display(positional, named));
      case StatementFiles.REJECTED_ROWS ->
          Optional.of(files().rejectedRows(session.entry().currentCancellation()));
      default -> Optional.empty();
    };
  }

  @Override
  public Optional<TableSource> files(
      FileFunctions.Call call, List<ColumnDefinition> declared, StatementContext context) {
    return Optional.of(files().read(call, declared, context));
  }

  /** Files change by themselves, so no plan that reads any is kept. */
  private StatementFiles files() {
    uses.isRepeatable = false;
    if (uses.files == null) {
      uses.files = new StatementFiles(session);
    }
    return uses.files;
  }

  @Override
  public Optional<TableSource> externalTable(QualifiedName name, StatementContext context) {
    return external(name)
        .map(table ->
            uses.readsSystemViews
                ? files().read(table, snapshot.objects(), context)
                : new RowsSource(
                    RowsSource.Origin.VALUES, name.name(), table.columns(), List.of()));
  }

  public Optional<ExternalTable> external(QualifiedName name) {
    return resolve(name).flatMap(found -> found.as(ExternalTable.class));
  }

  @Override
  public Collection<String> tableNames() {
    Clearance reader = session.authority().clearance();
    Stream<ObjectName> stored =
        Stream.concat(
            reader.tablesIn(snapshot).stream().map(Table::fullName),
            reader.objectsIn(snapshot, View.class).stream().map(View::name));
    return Stream.concat(
            stored
                .filter(name -> standpoint.path().schemas().contains(name.schema()))
                .map(ObjectName::name),
            SystemViews.all().stream().map(SystemView::name))
        .toList();
  }

  /** The names that were looked up; empty if the statement uses anything that changes by itself. */
  public Optional<List<Lookup>> dependencies() {
    return uses.isRepeatable ? Optional.of(uses.names.lookups()) : Optional.empty();
  }

  /** The privileges that a limited user's statement has needed. */
  public Set<Dependency> privilegesUsed() {
    return Set.copyOf(uses.privileges);
  }

  /** What a query would find under the name, before any synonym is followed. */
  public Optional<Lookup> find(QualifiedName name) {
    return uses.names.find(name, standpoint.path(), standpoint);
  }

  /** The same, after all synonyms have been followed. */
  public Optional<Lookup> resolve(QualifiedName name) {
    return uses.names.resolve(name, standpoint.path(), standpoint);
  }

  /** What the name stands for in DDL, which neither searches nor follows a synonym. */
  public Lookup own(QualifiedName name) {
    String schema =
        name.qualifier().isEmpty()
            ? standpoint.path().schema()
            : String.join(".", name.qualifier());
    return uses.names.lookUp(new ObjectName(schema, name.name())).seenWith(clearance());
  }

  /** The table that DDL names, to which it must be allowed these deeds. */
  public Table ownTable(QualifiedName name, Deed deed, Deed... others) {
    Table table = own(name).table().orElseThrow(() -> notChangeable(name));
    EnumSet.of(deed, others).forEach(each -> require(each, Securable.of(table.definition()), name));
    return table;
  }

  /** The full name for something new, in a schema that exists and where the deed is allowed. */
  public ObjectName newName(QualifiedName name, Deed deed) {
    ObjectName full = own(name).name();
    return ErrorPositions.at(
        name.position(),
        () -> {
          clearance().requireIn(full.schema(), deed);
          if (deed != Deed.CREATE_PUBLIC_SYNONYM) {
            Schemas.require(snapshot.objects(), full.schema());
          }
          return full;
        });
  }

  /**
   * The table to which a statement is about to do these deeds, through whatever synonym or view.
   * They must be allowed on each view, and to its owner on what lies beneath.
   */
  public Table target(QualifiedName name, Set<Deed> deeds) {
    Optional<Lookup> found = resolve(name);
    SessionCatalog actor = this;
    Table table;
    if (found.flatMap(named -> named.as(View.class)).isPresent()) {
      TargetTable target = checker().targetOf(name);
      for (View view : target.views()) {
        actor.requireAll(deeds, Securable.of(view), name);
        actor = actor.inside(view);
      }
      table = target.table();
    } else {
      table = found.flatMap(Lookup::table).orElseThrow(() -> notChangeable(name));
    }
    if (!clearance().isUnlimited()) {
      actor.requireAll(deeds, Securable.of(table.definition()), name);
    }
    return table;
  }

  /** A binder for the view alone, whose result is not for running. */
  public ViewBinder viewBinder(View view, Position position) {
    return checker().view(view, position);
  }

  /** The view's columns as they are now; empty if it has errors. */
  public Optional<List<ColumnDefinition>> columnsOf(View view) {
    try {
      return Optional.of(viewBinder(view, new Position(1, 1)).describe());
    } catch (DatabaseException _) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    snapshot.close();
  }

  private void requireAll(Set<Deed> deeds, Securable object, QualifiedName name) {
    deeds.stream().sorted().forEach(deed -> require(deed, object, name));
  }

  private Binder checker() {
    Catalog names =
        new SessionCatalog(this, standpoint, new Uses(snapshot, /* readsSystemViews= */ false));
    // A view of a large file takes long to bind.
    StatementContext context =
        StatementContext.startingNow(
            session.settings(), session.entry().currentCancellation(), session.entry());
    return new Binder(new PlanningContext(context), names, List.of());
  }

  private TableSource systemView(String name) {
    if (name.equals(RowsSource.DUAL.name())) {
      return RowsSource.DUAL;
    }
    uses.isRepeatable = false;
    SystemView<?> view = SystemViews.named(name).orElseThrow();
    if (!uses.readsSystemViews) {
      return new RowsSource(RowsSource.Origin.SYSTEM_VIEW, name, view.columns(), List.of());
    }
    DictionarySource dictionary =
        new DictionarySource(
            session.objects().ownSchema(),
            session.authority().clearance(),
            session.database().store().sequences(),
            with(session.authority().clearance())::columnsOf,
            HintReading::names);
    return view.read(session.viewContext(snapshot, dictionary));
  }

  private SequenceValue sequenceValue(QualifiedName value) {
    QualifiedName name = new QualifiedName(value.qualifier(), value.position());
    Optional<Lookup> found = resolve(name);
    SequenceDefinition sequence =
        found
            .flatMap(named -> named.as(SequenceDefinition.class))
            .orElseThrow(() ->
                Sequence.NO_SUCH_SEQUENCE.error(
                    "sequence " + Names.quoted(name.parts()) + " does not exist" + doubt(),
                    name.position()));
    if (found.filter(standpoint::isOwnIdentity).isEmpty()) {
      require(Deed.DRAW, Securable.of(sequence), name);
    }
    boolean isNext = value.name().equals(SequenceValue.NEXT);
    if (isNext) {
      session.authority().requireWriter("NEXTVAL");
    }
    return new SequenceValue(session.objects().sequence(sequence), isNext, !sequence.isIdentity());
  }

  private DatabaseException notChangeable(QualifiedName name) {
    String quoted = Names.quoted(name.parts());
    if (find(name).filter(Lookup::isSystem).isPresent()) {
      return ErrorCode.NOT_WRITABLE.error(
          quoted + " belongs to the system, and can only be read", name.position());
    }
    if (external(name).isPresent()) {
      return EXTERNAL_TABLE.error(
          quoted + " is an external table, whose rows and columns cannot be changed or indexed",
          name.position());
    }
    String cure =
        own(name)
            .object()
            .map(other -> " (it is a " + other.kind().noun() + ")")
            .orElseGet(() -> Names.suggestion(name.name(), tableNames()));
    return ErrorCode.NO_SUCH_TABLE.error(
        "table " + quoted + " does not exist" + doubt() + cure, name.position());
  }
}
