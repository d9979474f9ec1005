package dev.phalanx.storage;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.Degree;
import dev.phalanx.runtime.DiskFiles;
import dev.phalanx.runtime.FileAccess;
import dev.phalanx.runtime.MemoryFiles;
import dev.phalanx.runtime.parameter.ParameterFile;
import dev.phalanx.storage.catalog.Attributes;
import dev.phalanx.storage.catalog.Backup;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.CheckConstraint;
import dev.phalanx.storage.catalog.Contents;
import dev.phalanx.storage.catalog.Keys;
import dev.phalanx.storage.catalog.Lifetime;
import dev.phalanx.storage.catalog.Manifest;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.SqlPatch;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.change.Insertion;
import dev.phalanx.storage.constraint.KeyRules;
import dev.phalanx.storage.constraint.KeyValidation;
import dev.phalanx.storage.encoding.FileFormat;
import dev.phalanx.storage.index.Indexer;
import dev.phalanx.storage.merge.Merge;
import dev.phalanx.storage.merge.MergePolicy;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.Sequences;
import dev.phalanx.storage.segment.RowBuffer;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;

/**
 * The tables of one database. Safe for several threads.
 *
 * <p>Rows change through a {@link Transaction}. Definitions change here, and each such change
 * commits by itself, so a session commits its own transaction first.
 *
 * <p>Commits run one at a time under {@code commitLock}, which covers their I/O. Readers take only
 * {@code snapshotLock}, which covers none. The lock order is a transaction's monitor, {@code
 * commitLock}, {@code snapshotLock}.
 */
public final class Store implements AutoCloseable {
  /** The schema that every database has, and in which its owner starts. */
  public static final String SCHEMA = "PHALANX";

  private static final ErrorCode NOT_OPEN = new ErrorCode(1109);
  private static final ErrorCode SCHEMA_NOT_EMPTY = new ErrorCode(1922);

  private final FileAccess files;
  private final SegmentFiles segments;
  private final Manifest manifest;
  private final Compactor compactor;
  private final TableLocks locks;
  private final AtomicLong lastTableId;
  private final Sequences sequences = new Sequences(this);
  private final Object commitLock = new Object();
  private final Object snapshotLock = new Object();
  private volatile Snapshot committed;
  private volatile boolean closed;

  private Store(FileAccess files) {
    this.files = files;
    segments = new SegmentFiles(files);
    compactor = new Compactor(this, segments);
    locks = new TableLocks(compactor::lockReleased);
    manifest = Manifest.open(files, segments);
    List<TableContent> tables = manifest.tables();
    List<Table> versions = tables.stream().map(Table::new).toList();
    committed =
        new Snapshot(versions, SchemaRules.withoutOrphans(manifest.contents().objects(), versions));
    tables.forEach(table -> table.segments().forEach(SegmentVersion::release));
    lastTableId = new AtomicLong(tables.stream().mapToLong(TableContent::id).max().orElse(0));
  }

  /** Opens the database in a directory, or creates one if the directory is absent or empty. */
  public static Store open(Path directory) {
    return open(new DiskFiles(directory));
  }

  public static Store open(FileAccess files) {
    Store store = new Store(files);
    // A merge is a change, which would upgrade a database that is only read.
    if (store.manifest.contents().version() == FileFormat.VERSION) {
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

  /**
   * The number of files held open for anything but the committed tables. It first waits for merges
   * to end, so it is zero when no statement or transaction is open.
   */
  public int transientFiles() {
    compactor.awaitQuiet();
    return segments.countExcept(
        TableContent.fileIds(committed.tables().stream().map(Table::content).toList()));
  }

  public Transaction begin() {
    return new Transaction(this, locks, segments);
  }

  /** What is committed now. */
  public Snapshot snapshot() {
    return snapshot(UnaryOperator.identity());
  }

  public TableChange createTable(String name, List<ColumnDefinition> columns, Degree degree) {
    return createTable(
        draft(new ObjectName(SCHEMA, name), columns, List.of(), degree, Lifetime.PERMANENT));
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
    synchronized (commitLock) {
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
    synchronized (commitLock) {
      requireOpen();
      List<Table> doomed =
          committed.tables().stream()
              .filter(table -> table.fullName().schema().equals(schema))
              .toList();
      CatalogObjects kept = objects().withoutAll(object -> object.schema().equals(schema));
      if (!cascade && !(doomed.isEmpty() && kept.equals(objects()))) {
        throw SCHEMA_NOT_EMPTY.error(
            "CASCADE must be specified to drop " + schema + ", which owns objects");
      }
      drop(doomed, kept.without(Schemas.key(schema)), begin(), cascade);
    }
  }

  public void alterDegree(ObjectName name, Degree degree) {
    annotate(name, definition -> definition.withDegree(degree));
  }

  /** Changes what no pending row depends on, so that only an alteration is in the way. */
  public void annotate(ObjectName name, UnaryOperator<TableDefinition> change) {
    synchronized (commitLock) {
      Table table = current(name);
      locks.requireNotExclusive(table);
      commit(committed.with(List.of(table.withDefinition(change.apply(table.definition())))));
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
    return committed.objects();
  }

  /**
   * Changes any number of objects, atomically and durably. Nothing else commits while the function
   * runs, and if it throws nothing changes.
   */
  public void changeObjects(UnaryOperator<CatalogObjects> change) {
    synchronized (commitLock) {
      requireOpen();
      commit(committed.tables(), change.apply(committed.objects()));
    }
  }

  public Sequences sequences() {
    return sequences;
  }

  /**
   * See {@link Snapshot#requireFree}. Within {@link #changeObjects} the answer holds to the commit.
   */
  public void requireFree(ObjectName name) {
    committed.requireFree(name);
  }

  public boolean isFree(ObjectName name) {
    return committed.holderOf(name).isEmpty();
  }

  /** Drops those of these identity sequences that no column has. */
  public void dropUnusedIdentities(List<ObjectName> names) {
    changeObjects(objects -> SchemaRules.withoutUnused(objects, names, committed.tables()));
  }

  public List<SqlPatch> sqlPatches() {
    synchronized (commitLock) {
      return manifest.patches();
    }
  }

  /** Replaces all the SQL patches, durably. */
  public void commitSqlPatches(List<SqlPatch> patches) {
    synchronized (commitLock) {
      requireOpen();
      manifest.commitPatches(patches);
    }
  }

  /** Releases every file. Open transactions are lost, and open snapshots can no longer be read. */
  @Override
  public void close() {
    compactor.close();
    sequences.giveBack();
    synchronized (commitLock) {
      if (!closed) {
        closed = true;
        manifest.close();
      }
    }
  }

  /** The committed tables, as a transaction sees them. */
  Snapshot snapshot(UnaryOperator<List<Table>> view) {
    synchronized (snapshotLock) {
      requireOpen();
      return new Snapshot(view.apply(committed.tables()), committed.objects());
    }
  }

  /** The latest committed version. Only a snapshot or a lock keeps its segments readable. */
  Table current(ObjectName name) {
    requireOpen();
    return find(name)
        .orElseThrow(() -> ErrorCode.NO_SUCH_TABLE.error("table " + name + " does not exist"));
  }

  List<Table> committedTables() {
    return committed.tables();
  }

  /** A snapshot of just a part of one table, or an empty one if there is no such table. */
  Snapshot pin(ObjectName name, UnaryOperator<Table> part) {
    synchronized (snapshotLock) {
      return new Snapshot(find(name).map(part).stream().toList(), CatalogObjects.NONE);
    }
  }

  Optional<Table> find(ObjectName name) {
    return committed.table(name);
  }

  void backup(FileAccess target) {
    Snapshot snapshot;
    Contents contents;
    synchronized (commitLock) {
      snapshot = snapshot();
      contents = manifest.contents();
    }
    try (snapshot) {
      Backup.write(contents, new ParameterFile(files), target);
    }
  }

  void dropTable(ObjectName name, Transaction excused, boolean cascades) {
    synchronized (commitLock) {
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
    synchronized (commitLock) {
      contents.forEach(content -> requireFreeNames(content.definition()));
      List<Table> defined = contents.stream().map(Table::new).toList();
      List<Table> replaced =
          committed.tables().stream()
              .filter(table -> contents.stream().anyMatch(content -> content.id() == table.id()))
              .toList();
      commit(
          SchemaRules.withParents(committed.with(defined), cascades),
          SchemaRules.withoutLostIdentities(objects(), replaced, defined));
      compactor.consider(defined);
    }
  }

  /**
   * Commits a transaction's changes, folds the small segments that they leave, and runs the action
   * before it releases their locks.
   */
  void commit(Transaction owner, Collection<PendingChanges> changes, Runnable whenDurable) {
    synchronized (commitLock) {
      try (Rewriter rewriter = new Rewriter(segments)) {
        List<Table> changed = new ArrayList<>();
        for (PendingChanges change : changes) {
          Table table = change.applyTo(current(change.tableName()));
          // Folding moves rows, whose ids another holder of the write lock relies on.
          boolean fold =
              MergePolicy.needsFolding(table.segments()) && locks.tryLockForWriting(owner, table);
          changed.add(
              fold
                  ? table.withSegments(rewriter.fold(table.definition(), table.segments()))
                  : table);
        }
        commit(committed.with(changed));
        compactor.consider(changed);
      }
      whenDurable.run();
      installMerges(owner);
    }
  }

  /**
   * Commits the finished merges whose write locks the owner has or can take, and then releases all
   * its locks, before any change of definition can meet them.
   */
  void installMerges(Transaction owner) {
    synchronized (commitLock) {
      compactor.offerMerges((table, merge) -> tryInstall(owner, table, merge));
      locks.keepOnly(owner, TableLocks.Held.NONE);
    }
  }

  private boolean tryInstall(Transaction owner, long tableId, Merge merge) {
    for (Table table : committed.tables()) {
      if (table.id() == tableId) {
        if (!locks.tryLockForWriting(owner, table)) {
          return false;
        }
        // An index may have come or gone since the rows were copied.
        try (Indexer indexer = new Indexer(segments, RowBuffer.UNCHARGED)) {
          List<SegmentVersion> merged =
              indexer.complete(table.definition(), merge.applyTo(table.segments()));
          commit(committed.with(List.of(table.withSegments(merged))));
        }
      }
    }
    return true;
  }

  private void create(TableContent content) {
    TableDefinition definition = content.definition();
    validate(
        new TableContent(definition.withKeys(Keys.NONE), List.of()), content, new Cancellation());
    try (Rewriter rewriter = new Rewriter(segments)) {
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
      List<Table> kept = new ArrayList<>(committed.tables());
      kept.removeAll(new HashSet<>(doomed));
      commit(
          SchemaRules.withParents(kept, cascades),
          SchemaRules.withoutLostIdentities(objects, doomed, List.of()));
    } finally {
      locked.forEach(locks::unlockExclusive);
    }
  }

  private void commit(List<Table> tables) {
    commit(tables, committed.objects());
  }

  private void commit(List<Table> tables, CatalogObjects objects) {
    manifest.commit(tables.stream().map(Table::content).toList(), objects);
    Snapshot previous = committed;
    Snapshot next = new Snapshot(tables, objects);
    synchronized (snapshotLock) {
      committed = next;
    }
    previous.close();
  }

  private void requireFreeNames(TableDefinition definition) {
    requireOpen();
    SchemaRules.requireFreeNames(committed, definition);
  }

  private void requireOpen() {
    if (closed) {
      throw NOT_OPEN.error("the database in " + files.location() + " is closed");
    }
  }
}
