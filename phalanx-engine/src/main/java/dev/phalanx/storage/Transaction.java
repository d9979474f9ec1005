package dev.phalanx.storage;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One session's uncommitted changes, at read committed isolation. After {@link #commit} or {@link
 * #rollback} the object is empty and serves as the next transaction. Statements that change rows
 * run one at a time; any thread may take a snapshot or roll back.
 */
public final class Transaction {
  private final Store store;
  private final TableLocks locks;
  private final SegmentFiles segments;
  private final Map<Long, PendingChanges> pending = new LinkedHashMap<>();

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

  /** Starts an insert, which never waits. Its writers take all the table's columns, in order. */
  public TableChange insert(Table table) {
    locks.share(this, table);
    requireExisting(table);
    return new Insertion(
        table.definition(), segments, added -> add(table, added), () -> unlockIfUnchanged(table));
  }

  /**
   * Starts a delete, and waits for the table's write lock, which is then held to the end of the
   * transaction. Take the statement's snapshot after this call. The writers take one column, {@link
   * Table#ROW_ID} as read from that snapshot.
   */
  public TableChange delete(String tableName, Cancellation cancellation) {
    Table table = store.current(tableName);
    locks.lockForWriting(this, table, cancellation);
    requireExisting(table);
    return new Deletion(rows -> remove(table, rows), () -> unlockIfUnchanged(table));
  }

  /** Makes the changes durable and visible. If that fails, they are rolled back. */
  public synchronized void commit() {
    try {
      if (hasChanges()) {
        store.commit(this, pending.values());
      }
    } finally {
      end();
    }
  }

  public synchronized void rollback() {
    end();
  }

  private void end() {
    pending.values().forEach(PendingChanges::release);
    pending.clear();
    locks.releaseAll(this);
  }

  private Table view(Table committed) {
    PendingChanges changes = pending.get(committed.id());
    return changes == null ? committed : changes.applyTo(committed);
  }

  private synchronized void add(Table table, List<SegmentVersion> added) {
    try (Folder folder = new Folder(segments)) {
      changesOf(table).add(added, own -> folder.fold(table.definition(), own));
    }
  }

  private synchronized long remove(Table table, Map<Long, BitSet> rows) {
    return changesOf(table).delete(store.current(table.name()), rows);
  }

  private PendingChanges changesOf(Table table) {
    if (!locks.isHeldBy(this, table)) {
      throw ErrorCode.CANCELLED.error("the transaction ended while its statement was running");
    }
    return pending.computeIfAbsent(table.id(), _ -> new PendingChanges(table.name()));
  }

  /** The table may have been dropped between the caller's look at it and the lock. */
  private void requireExisting(Table table) {
    try {
      if (store.current(table.name()).id() != table.id()) {
        throw Store.noSuchTable(table.name());
      }
    } catch (DatabaseException dropped) {
      unlockIfUnchanged(table);
      throw dropped;
    }
  }

  private synchronized void unlockIfUnchanged(Table table) {
    if (!pending.containsKey(table.id())) {
      locks.release(this, table);
    }
  }
}
