package dev.phalanx.storage;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.activity.WaitEvent;
import dev.phalanx.storage.change.Deletion;
import dev.phalanx.storage.change.Insertion;
import dev.phalanx.storage.change.Update;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One session's uncommitted changes, at read committed isolation. After {@link #commit} or {@link
 * #rollback} the object is empty and serves as the next transaction. Statements that change rows
 * run one at a time; any thread may take a snapshot or roll back.
 */
public final class Transaction {
  private static final ErrorCode NO_SUCH_SAVEPOINT = new ErrorCode(1086);

  private final Store store;
  private final TableLocks locks;
  private final SegmentFiles segments;
  private final Map<Long, PendingChanges> pending = new LinkedHashMap<>();
  private final LinkedHashMap<String, Savepoint> savepoints = new LinkedHashMap<>();

  private record Savepoint(Map<Long, PendingChanges> changes, TableLocks.Held locks) {
    void release() {
      changes.values().forEach(PendingChanges::release);
    }
  }

  Transaction(Store store, TableLocks locks, SegmentFiles segments) {
    this.store = store;
    this.locks = locks;
    this.segments = segments;
  }

  /** What is committed now, with this transaction's own changes. It outlives the transaction. */
  public synchronized Snapshot snapshot() {
    return store.snapshot(this::view);
  }

  public synchronized boolean hasChanges() {
    return !pending.isEmpty();
  }

  /**
   * Starts an insert, which waits only for an {@link Alteration} of the table. Take the statement's
   * snapshot after this call, when the definition can no longer change. The writers take all the
   * table's columns, in order.
   */
  public TableChange insert(String tableName, Cancellation cancellation) {
    TableLocks.Held before = locks.heldBy(this);
    Table table = lock(tableName, found -> locks.share(this, found, cancellation));
    return new Insertion(
        table.definition(),
        segments,
        added -> change(table, Map.of(), added),
        unlockUnlessApplied(table, before));
  }

  /**
   * Starts a delete, and waits for the table's write lock, which is then held to the end of the
   * transaction. Take the statement's snapshot after this call. The writers take one column, {@link
   * Table#ROW_ID} as read from that snapshot.
   */
  public TableChange delete(String tableName, Cancellation cancellation) {
    TableLocks.Held before = locks.heldBy(this);
    Table table = lock(tableName, found -> locks.lockForWriting(this, found, cancellation));
    return new Deletion(rows -> change(table, rows, List.of()), unlockUnlessApplied(table, before));
  }

  /**
   * Starts an update or a merge, which locks as {@link #delete} does. The writers take a row id
   * (NULL for a new row), a BOOLEAN, and all the table's columns. The row with that id is deleted,
   * and the columns are inserted if the BOOLEAN is true. The same id twice is ORA-30926. Applying
   * the change gives the number of rows that the writers took.
   */
  public TableChange update(String tableName, Cancellation cancellation) {
    TableLocks.Held before = locks.heldBy(this);
    Table table = lock(tableName, found -> locks.lockForWriting(this, found, cancellation));
    return new Update(
        table.definition(),
        segments,
        (rows, added) -> change(table, rows, added),
        unlockUnlessApplied(table, before));
  }

  /** What it holds and what it waits for. Any thread may ask, also during a commit. */
  public List<TableLock> locks() {
    return locks.listOf(this);
  }

  /** Marks the present state. An earlier savepoint of that name is erased. */
  public synchronized void setSavepoint(String name) {
    Savepoint earlier = savepoints.remove(name);
    pending.values().forEach(PendingChanges::retain);
    savepoints.put(name, new Savepoint(new LinkedHashMap<>(pending), locks.heldBy(this)));
    if (earlier != null) {
      earlier.release();
    }
  }

  /**
   * Undoes the changes, releases the locks and erases the savepoints that came after this one,
   * which stays.
   */
  public synchronized void rollbackTo(String name) {
    Savepoint savepoint = eraseAfter(name);
    savepoint.changes.values().forEach(PendingChanges::retain);
    discardPending();
    pending.putAll(savepoint.changes);
    locks.keepOnly(this, savepoint.locks);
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
        try (var _ = WaitEvent.COMMIT.begin()) {
          store.commit(this, pending.values());
        }
      }
    } finally {
      end();
    }
  }

  public synchronized void rollback() {
    end();
  }

  private void end() {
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

  private Table view(Table committed) {
    PendingChanges changes = pending.get(committed.id());
    return changes == null ? committed : changes.applyTo(committed);
  }

  /** Makes both changes or neither, and returns the number of rows deleted. */
  private synchronized long change(
      Table table, Map<Long, BitSet> deleted, List<SegmentVersion> added) {
    if (!locks.heldBy(this).shared().contains(table.id())) {
      throw ErrorCode.CANCELLED.error("the transaction ended while its statement was running");
    }
    PendingChanges before = pending.getOrDefault(table.id(), PendingChanges.none(table.name()));
    try (Rewriter rewriter = new Rewriter(segments)) {
      Table committed = store.current(table.name());
      PendingChanges after =
          before
              .without(committed, deleted)
              .with(added, own -> rewriter.fold(table.definition(), own));
      long count =
          before.applyTo(committed).maximumRows()
              + SegmentVersion.liveRows(added)
              - after.applyTo(committed).maximumRows();
      after.retain();
      before.release();
      pending.put(table.id(), after);
      return count;
    }
  }

  /**
   * The table as it is once locked. By then its name may have passed to another table, or to none.
   */
  private Table lock(String name, Consumer<Table> locker) {
    TableLocks.Held before = locks.heldBy(this);
    while (true) {
      Table found = store.current(name);
      locker.accept(found);
      Optional<Table> locked = store.find(name).filter(table -> table.id() == found.id());
      if (locked.isPresent()) {
        return locked.get();
      }
      locks.keepOnly(this, before);
    }
  }

  /** What ends a statement: one that had no effect gives back the locks that it took. */
  private synchronized Runnable unlockUnlessApplied(Table table, TableLocks.Held before) {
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
