package dev.phalanx.storage;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.Degree;
import dev.phalanx.runtime.file.DiskFiles;
import dev.phalanx.runtime.file.FileAccess;
import dev.phalanx.runtime.file.MemoryFiles;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.catalog.Attributes;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.Lifetime;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.SqlPatch;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.catalog.constraint.CheckConstraint;
import dev.phalanx.storage.catalog.constraint.Keys;
import dev.phalanx.storage.change.Insertion;
import dev.phalanx.storage.change.TableChange;
import dev.phalanx.storage.constraint.KeyRules;
import dev.phalanx.storage.constraint.KeyValidation;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.Sequences;
import dev.phalanx.storage.remote.DirectorySharing;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.source.ColumnDefinition;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one database. Safe for several threads.
 *
 * <p>Rows change through a {@link Transaction}. Definitions change here, and each such change
 * commits by itself, so a session commits its own transaction first.
 *
 * <p>Every change holds the monitor of the {@link Ledger}.
 */
public final class Store implements AutoCloseable {
  /** The schema that every database has, and in which its owner starts. */
  public static final String SCHEMA = "PHALANX";

  private static final ErrorCode SCHEMA_NOT_EMPTY = new ErrorCode(1922);

  private final FileAccess files;
  private final SegmentFiles segments;
  private final Ledger ledger;
  private @Nullable DirectorySharing sharing;
  private final RowCommits rowCommits;
  private final Compactor compactor;
  private final TableLocks locks;
  private final AtomicLong lastTableId;
  private final Sequences sequences = new Sequences(this);

  private Store(FileAccess files) {
    this.files = files;
    segments = new SegmentFiles(files);
    ledger = new Ledger(files, segments);
    compactor = new Compactor(this, ledger, segments);
    locks = new TableLocks(compactor::lockReleased);
    rowCommits = new RowCommits(ledger, locks, segments, compactor);
    lastTableId = new AtomicLong(committedTables().stream().mapToLong(Table::id).max().orElse(0));
  }

  /** Opens the database in a directory, or creates one if the directory is absent or empty. */
  public static Store open(Path directory) {
    return open(new DiskFiles(directory));
  }

  public static Store open(FileAccess files) {
    Store store = new Store(files);
    // A merge is a change, which would upgrade a database that is only read.
    if (store.ledger.hasLatestFormat()) {
      store.compactor.consider(store.committedTables());
    }
    return store;
  }

  public static Store inMemory() {
    return open(new MemoryFiles());
  }

  public FileAccess files() {
    return files;
  }

  public synchronized DirectorySharing sharing() {
    if (sharing == null) {
      sharing = new DirectorySharing(files, segments);
    }
    return sharing;
  }

  /**
   * The number of files held open for anything but the committed tables. It first waits for merges
   * to end, so it is zero when no statement or transaction is open.
   */
  public int transientFiles() {
    compactor.awaitQuiet();
    return segments.countExcept(
        TableContent.fileIds(committedTables().stream().map(Table::content).toList()));
  }

  public Transaction begin() {
    return new Transaction(this, locks, segments);
  }

  /** What is committed now. */
  public Snapshot snapshot() {
    return snapshot(UnaryOperator.identity());
  }

  /** The definition of a table that does not exist yet. */
  public TableDefinition draft(
      ObjectName name,
      List<ColumnDefinition> columns,
      List<CheckConstraint> checks,
      Degree degree,
      Lifetime lifetime) {
    return new TableDefinition(
        lastTableId.incrementAndGet(),
        name.schema(),
        name.name(),
        Table.numbered(columns),
        columns.size(),
        checks,
        Keys.NONE,
        degree,
        Optional.empty(),
        Attributes.NONE.with(
            Attributes.Name.LIFETIME, lifetime.isTemporary() ? lifetime.name() : ""),
        Optional.empty());
  }

  /** Starts a table, which is committed together with its rows, if any, when it is applied. */
  public TableChange createTable(TableDefinition definition) {
    requireFreeNames(definition);
    return new Insertion(
        definition, segments, added -> create(new TableContent(definition, added)), () -> {});
  }

  /** Takes the table exclusively. Fails with ORA-00054 while a transaction is changing it. */
  public Alteration alter(ObjectName name) {
    synchronized (ledger) {
      Table table = current(name);
      locks.lockExclusively(table, begin());
      return new Alteration(this, segments, table, () -> locks.unlockExclusive(table));
    }
  }

  /** Fails with ORA-00054 while a transaction is changing the table. */
  public void dropTable(ObjectName name) {
    dropTable(name, begin(), /* cascades= */ false);
  }

  /** Drops the foreign keys that refer to it too. */
  public void dropTableAndReferences(ObjectName name) {
    dropTable(name, begin(), /* cascades= */ true);
  }

  /**
   * Drops a schema, or empties that of a user. All its tables must be free, as for {@link #alter}.
   */
  public void dropSchema(String schema, boolean cascade) {
    synchronized (ledger) {
      ledger.requireOpen();
      List<Table> doomed =
          committedTables().stream()
              .filter(table -> table.fullName().schema().equals(schema))
              .toList();
      CatalogObjects kept = objects().withoutAll(object -> object.schema().equals(schema));
      if (!cascade && !(doomed.isEmpty() && kept.equals(objects()))) {
        throw SCHEMA_NOT_EMPTY.error(
            "CASCADE must be specified to drop " + schema + ", which owns objects");
      }
      drop(
          doomed,
          kept.without(Schemas.key(schema)).without(Grants.onSchema(schema)),
          begin(),
          cascade);
    }
  }

  public void alterDegree(ObjectName name, Degree degree) {
    annotate(name, definition -> definition.withDegree(degree));
  }

  /** Changes what no pending row depends on, so that only an alteration is in the way. */
  public void annotate(ObjectName name, UnaryOperator<TableDefinition> change) {
    synchronized (ledger) {
      Table table = current(name);
      locks.requireNotExclusive(table);
      ledger.commit(
          ledger.committed().with(List.of(table.withDefinition(change.apply(table.definition())))));
    }
  }

  /** Sets {@link Table#lastAnalyzed}. */
  public void markAnalyzed(ObjectName name, LocalDateTime time) {
    annotate(name, definition -> definition.analyzedAt(time));
  }

  /** Copies what is committed now to an empty or new directory, while transactions carry on. */
  public void backup(Path directory) {
    backup(new DiskFiles(directory));
  }

  /** The objects that are committed now. */
  public CatalogObjects objects() {
    return ledger.committed().objects();
  }

  /**
   * Changes any number of objects, atomically and durably. Nothing else commits while the function
   * runs, and if it throws nothing changes.
   */
  public void changeObjects(UnaryOperator<CatalogObjects> change) {
    synchronized (ledger) {
      ledger.requireOpen();
      ledger.commit(committedTables(), change.apply(ledger.committed().objects()));
    }
  }

  public Sequences sequences() {
    return sequences;
  }

  /**
   * See {@link Snapshot#requireFree}. Within {@link #changeObjects} the answer holds to the commit.
   */
  public void requireFree(ObjectName name) {
    ledger.committed().requireFree(name);
  }

  public boolean isFree(ObjectName name) {
    return ledger.committed().holderOf(name).isEmpty();
  }

  /** Drops those of these identity sequences that no column has. */
  public void dropUnusedIdentities(List<ObjectName> names) {
    changeObjects(objects -> SchemaRules.withoutUnused(objects, names, committedTables()));
  }

  public List<SqlPatch> sqlPatches() {
    return ledger.sqlPatches();
  }

  /** Replaces all the SQL patches, durably. */
  public void commitSqlPatches(List<SqlPatch> patches) {
    ledger.commitSqlPatches(patches);
  }

  /** Releases every file. Open transactions are lost, and open snapshots can no longer be read. */
  @Override
  public void close() {
    compactor.close();
    sequences.giveBack();
    ledger.close();
  }

  RowCommits rowCommits() {
    return rowCommits;
  }

  Snapshot snapshot(UnaryOperator<List<Table>> view) {
    return ledger.snapshot(view);
  }

  void backup(FileAccess target) {
    ledger.backup(target);
  }

  /** The latest committed version. Only a snapshot or a lock keeps its segments readable. */
  Table current(ObjectName name) {
    return ledger.current(name);
  }

  List<Table> committedTables() {
    return ledger.committed().tables();
  }

  Optional<Table> find(ObjectName name) {
    return ledger.committed().table(name);
  }

  void dropTable(ObjectName name, Transaction excused, boolean cascades) {
    synchronized (ledger) {
      drop(List.of(current(name)), objects(), excused, cascades);
    }
  }

  /** See {@link KeyValidation}. */
  void validate(TableContent before, TableContent after, Cancellation cancellation) {
    try (Snapshot now = snapshot()) {
      new KeyValidation(before, after, cancellation).run(parent -> now.table(parent).content());
    }
  }

  /** Commits tables that are new, or held exclusively. See {@link KeyRules#withParents}. */
  void define(List<TableContent> contents, boolean cascades) {
    synchronized (ledger) {
      contents.forEach(content -> requireFreeNames(content.definition()));
      List<Table> defined = contents.stream().map(Table::new).toList();
      List<Table> replaced =
          committedTables().stream()
              .filter(table -> contents.stream().anyMatch(content -> content.id() == table.id()))
              .toList();
      ledger.commit(
          SchemaRules.withParents(ledger.committed().with(defined), cascades),
          SchemaRules.withoutLostIdentities(objects(), replaced, defined));
      compactor.consider(defined);
    }
  }

  private void create(TableContent content) {
    TableDefinition definition = content.definition();
    validate(
        new TableContent(definition.withKeys(Keys.NONE), List.of()), content, new Cancellation());
    try (SegmentRewriter rewriter = new SegmentRewriter(segments)) {
      define(
          List.of(new TableContent(definition, rewriter.fold(definition, content.segments()))),
          /* cascades= */ false);
    }
  }

  /** The locks of that one owner are no obstacle. */
  private void drop(
      List<Table> doomed, CatalogObjects objects, Transaction excused, boolean cascades) {
    List<Table> locked = new ArrayList<>();
    try {
      for (Table table : doomed) {
        locks.lockExclusively(table, excused);
        locked.add(table);
      }
      List<Table> kept = new ArrayList<>(committedTables());
      kept.removeAll(new HashSet<>(doomed));
      ledger.commit(
          SchemaRules.withParents(kept, cascades),
          SchemaRules.withoutLostIdentities(
              SchemaRules.withoutGrants(objects, doomed), doomed, List.of()));
    } finally {
      locked.forEach(locks::unlockExclusive);
    }
  }

  private void requireFreeNames(TableDefinition definition) {
    ledger.requireOpen();
    SchemaRules.requireFreeNames(ledger.committed(), definition);
  }
}
