package dev.phalanx.storage;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.activity.WaitEvent;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.constraint.RowCheck;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One session's uncommitted changes, at read committed isolation. After {@link #commit} or {@link
 * #rollback} the object is empty and serves as the next transaction. Statements that change rows
 * run one at a time; any thread may take a snapshot or roll back. All take turns on its monitor,
 * which a commit holds until its record is durable.
 */
public final class Transaction {
  private static final ErrorCode NO_SUCH_SAVEPOINT = new ErrorCode(1086);
  private static final ErrorCode NOT_FIRST = new ErrorCode(1453);
  private static final ErrorCode READ_ONLY = new ErrorCode(1456);

  private final Store store;
  private final TableLocks locks;
  private final TableLocker locker;
  private final SegmentFiles segments;
  private final Map<Long, PendingChanges> pending = new LinkedHashMap<>();
  private final LinkedHashMap<String, Savepoint> savepoints = new LinkedHashMap<>();

  private final TemporaryTables temporaries;

  /** The savepoints of the calls of {@link #atomically} that are running. */
  private final List<String> guards = new ArrayList<>();

  /** What a read-only transaction sees, from its start to its end. */
  private @Nullable Snapshot frozen;

  /** How many transactions have ended. */
  private long ended;

  record Savepoint(Map<Long, PendingChanges> changes, TableLocks.Held locks, long ended) {
    void release() {
      changes.values().forEach(PendingChanges::release);
    }
  }

  Transaction(Store store, TableLocks locks, SegmentFiles segments) {
    this.store = store;
    this.locks = locks;
    locker = new TableLocker(this, store, locks);
    this.segments = segments;
    temporaries = new TemporaryTables(locks, store::begin);
  }

  /** What is committed now, with this transaction's own changes. It outlives the transaction. */
  public synchronized Snapshot snapshot() {
    return frozen == null
        ? store.snapshot(this::view)
        : new Snapshot(view(frozen.tables()), frozen.objects());
  }

  public synchronized boolean hasChanges() {
    return !pending.isEmpty();
  }

  /** What a statement changes rows through. */
  public Changes changes(Cancellation cancellation, RowCheck check) {
    return new Changes(this, locker, segments, cancellation, check);
  }

  /** What it holds and what it waits for. Any thread may ask, also during a commit. */
  public List<TableLock> locks() {
    return locks.listOf(this);
  }

  /** LOCK TABLE: takes all the locks or none. Without a patience it waits as long as it takes. */
  public void lockTables(
      List<ObjectName> names,
      TableLock.Mode mode,
      Optional<Duration> patience,
      Cancellation cancellation) {
    locker.lockAll(names, name -> locker.lock(name, mode, patience, cancellation));
  }

  /** SET TRANSACTION. One that is read-only sees the database as it is now until it ends. */
  public synchronized void start(boolean readOnly) {
    if (hasChanges() || frozen != null) {
      throw NOT_FIRST.error(
          "SET TRANSACTION must be the first statement of a transaction; commit or roll back first");
    }
    frozen = readOnly ? store.snapshot() : null;
  }

  /** Adds a table that only this session knows. */
  public synchronized void createPrivate(TableDefinition definition) {
    temporaries.define(new Table(new TableContent(definition, List.of())));
  }

  /** Removes this session's rows from a temporary table, for good. */
  public synchronized void truncateTemporary(Table table) {
    Stream.concat(Stream.of(pending), savepoints.values().stream().map(Savepoint::changes))
        .forEach(changes ->
            Optional.ofNullable(changes.remove(table.id())).ifPresent(PendingChanges::release));
    temporaries.discardRows(table.id());
  }

  /** Drops a temporary table, with this session's rows. */
  public synchronized void dropTemporary(Table table) {
    if (table.lifetime().isPrivate()) {
      temporaries.dropPrivate(table);
    } else {
      store.dropTable(table.fullName(), temporaries.ownerOf(table), /* cascades= */ false);
    }
    truncateTemporary(table);
  }

  /** Rolls back, and discards all that the session has of temporary tables. */
  public synchronized void endSession() {
    end();
    temporaries.endSession();
  }

  /** Marks the present state. An earlier savepoint of that name is erased. */
  public synchronized void setSavepoint(String name) {
    Savepoint earlier = savepoints.remove(name);
    savepoints.put(name, mark());
    if (earlier != null) {
      earlier.release();
    }
  }

  /**
   * Undoes the changes, releases the locks and erases the savepoints that came after this one,
   * which stays.
   */
  public synchronized void rollbackTo(String name) {
    List<String> standing = guards.stream().filter(savepoints::containsKey).toList();
    restore(eraseAfter(name));
    // Work that goes back beyond its own start now starts here.
    standing.forEach(guard -> savepoints.computeIfAbsent(guard, _ -> mark()));
  }

  /** Does work of several statements. If it fails, what it has not committed is undone. */
  public void atomically(Runnable work) {
    String guard = beginGuard();
    try {
      work.run();
    } catch (RuntimeException | Error failure) {
      undoSince(guard);
      throw failure;
    } finally {
      endGuard(guard);
    }
  }

  private synchronized String beginGuard() {
    String guard = "\0" + guards.size();
    guards.add(guard);
    setSavepoint(guard);
    return guard;
  }

  /** If the savepoint is gone, the work has ended a transaction, and all of this one is its own. */
  private synchronized void undoSince(String guard) {
    if (savepoints.containsKey(guard)) {
      rollbackTo(guard);
    } else {
      end();
    }
  }

  private synchronized void endGuard(String guard) {
    guards.remove(guard);
    Optional.ofNullable(savepoints.remove(guard)).ifPresent(Savepoint::release);
  }

  /** Erases a savepoint and the later ones, and undoes nothing. */
  public synchronized void releaseSavepoint(String name) {
    eraseAfter(name).release();
    savepoints.remove(name);
  }

  /** Makes the changes durable and visible. If that fails, they are rolled back. */
  public synchronized void commit() {
    try {
      if (hasChanges()) {
        commitPending();
      }
    } finally {
      end();
    }
  }

  public synchronized void rollback() {
    end();
  }

  private void commitPending() {
    List<PendingChanges> durable = new ArrayList<>();
    Map<Table, PendingChanges> kept = new HashMap<>();
    for (PendingChanges changes : pending.values()) {
      Table table = current(changes.tableName());
      if (!table.lifetime().isTemporary()) {
        durable.add(changes);
      } else if (table.lifetime().lastsForSession()) {
        kept.put(table, changes);
      }
    }
    if (durable.isEmpty()) {
      kept.forEach(temporaries::keep);
      return;
    }
    try (var _ = WaitEvent.COMMIT.begin()) {
      store.rowCommits().commit(this, durable, () -> kept.forEach(temporaries::keep));
    }
  }

  synchronized Savepoint mark() {
    pending.values().forEach(PendingChanges::retain);
    return new Savepoint(new LinkedHashMap<>(pending), locks.heldBy(this), ended);
  }

  /** Does nothing if another thread has rolled back since. */
  synchronized void restore(Savepoint savepoint) {
    if (savepoint.ended != ended) {
      return;
    }
    savepoint.changes.values().forEach(PendingChanges::retain);
    discardPending();
    pending.putAll(savepoint.changes);
    locks.keepOnly(this, savepoint.locks);
  }

  /** Waits until no other transaction has changes to the table, and keeps it so. */
  Table exclude(ObjectName name, Cancellation cancellation) {
    return locker.lock(name, TableLock.Mode.EXCLUSIVE, Optional.empty(), cancellation);
  }

  private void end() {
    ended++;
    if (frozen != null) {
      frozen.close();
      frozen = null;
    }
    temporaries.endTransaction();
    discardPending();
    savepoints.values().forEach(Savepoint::release);
    savepoints.clear();
    locks.keepOnly(this, TableLocks.Held.NONE);
  }

  private void discardPending() {
    pending.values().forEach(PendingChanges::release);
    pending.clear();
  }

  private Savepoint eraseAfter(String name) {
    Savepoint savepoint = savepoints.get(name);
    if (savepoint == null) {
      throw NO_SUCH_SAVEPOINT.error(
          "savepoint " + name + " was never established in this transaction, or has been erased");
    }
    while (!savepoints.lastEntry().getKey().equals(name)) {
      savepoints.pollLastEntry().getValue().release();
    }
    return savepoint;
  }

  private List<Table> view(List<Table> committed) {
    return temporaries.addedTo(committed).stream()
        .map(table -> changesTo(table).map(changes -> changes.applyTo(table)).orElse(table))
        .toList();
  }

  private Optional<PendingChanges> changesTo(Table table) {
    return Optional.ofNullable(pending.get(table.id())).or(() -> temporaries.rowsOf(table.id()));
  }

  synchronized Table current(ObjectName name) {
    return temporaries.privateTable(name).orElseGet(() -> store.current(name));
  }

  /** The latest version of a table that the running statement has locked, with the own changes. */
  synchronized Table asChanged(Table table) {
    requireLocked(table);
    Table committed = current(table.fullName());
    return changesTo(table).map(changes -> changes.applyTo(committed)).orElse(committed);
  }

  private void requireLocked(Table table) {
    if (!locks.heldBy(this).shared().contains(table.id())) {
      throw ErrorCode.CANCELLED.error("the transaction ended while its statement was running");
    }
  }

  /** Makes both changes or neither, and returns the number of rows deleted. */
  synchronized long record(Table table, Map<Long, BitSet> deleted, List<SegmentVersion> added) {
    requireLocked(table);
    PendingChanges before = changesTo(table).orElse(PendingChanges.none(table.fullName()));
    try (SegmentRewriter rewriter = new SegmentRewriter(segments)) {
      Table committed = current(table.fullName());
      PendingChanges after =
          before
              .without(committed, deleted)
              .with(added, own -> rewriter.fold(table.definition(), own));
      long count =
          before.applyTo(committed).maximumRows()
              + SegmentVersion.liveRows(added)
              - after.applyTo(committed).maximumRows();
      after.retain();
      Optional.ofNullable(pending.put(table.id(), after)).ifPresent(PendingChanges::release);
      return count;
    }
  }

  synchronized void requireWritable() {
    if (frozen != null) {
      throw READ_ONLY.error(
          "may not insert, update or delete inside a READ ONLY transaction; commit first");
    }
  }

  TableLocks.Held held() {
    return locks.heldBy(this);
  }

  /** What ends a statement: one that had no effect gives back the locks that it took. */
  synchronized Runnable unlockUnlessApplied(Table table, TableLocks.Held before) {
    PendingChanges earlier = pending.get(table.id());
    return () -> {
      synchronized (this) {
        PendingChanges now = pending.get(table.id());
        if (now == null || now.equals(earlier)) {
          locks.keepOnly(this, before);
        }
      }
    };
  }
}
