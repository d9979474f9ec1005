package dev.phalanx.storage;

import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.constraint.Keys;
import dev.phalanx.storage.change.Deletion;
import dev.phalanx.storage.change.Insertion;
import dev.phalanx.storage.change.MultipleInsertion;
import dev.phalanx.storage.change.TableChange;
import dev.phalanx.storage.change.Update;
import dev.phalanx.storage.constraint.RowCheck;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** The ways in which one statement can change rows in its transaction. Each waits for its locks. */
public final class Changes {
  private final Transaction transaction;
  private final TableLocker locker;
  private final SegmentFiles segments;
  private final Cancellation cancellation;
  private final RowCheck check;

  Changes(
      Transaction transaction,
      TableLocker locker,
      SegmentFiles segments,
      Cancellation cancellation,
      RowCheck check) {
    this.transaction = transaction;
    this.locker = locker;
    this.segments = segments;
    this.cancellation = cancellation;
    this.check = check;
  }

  /**
   * Starts an insert, which waits for the write lock only if the table has a unique key. Take the
   * statement's snapshot after this call, when the definition can no longer change. The writers
   * take all the table's columns, in order.
   */
  public TableChange insert(ObjectName tableName) {
    TableLocks.Held before = transaction.held();
    Table table = lockToChange(tableName, TableLock.Mode.SHARE);
    return new Insertion(
        table.definition(),
        segments,
        added -> change(table, Map.of(), Map.of(), added),
        transaction.unlockUnlessApplied(table, before));
  }

  /**
   * Starts a delete, and waits for the table's write lock, which is then held to the end of the
   * transaction. Take the statement's snapshot after this call. The writers take one column, {@link
   * Table#ROW_ID} as read from that snapshot.
   */
  public TableChange delete(ObjectName tableName) {
    TableLocks.Held before = transaction.held();
    Table table = lockToChange(tableName, TableLock.Mode.WRITE);
    return new Deletion(
        rows -> change(table, rows, rows, List.of()),
        transaction.unlockUnlessApplied(table, before));
  }

  /**
   * Starts an update or a merge, which locks as {@link #delete} does. The writers take a row id
   * (NULL for a new row), a BOOLEAN, and all the table's columns. The row with that id is deleted,
   * and the columns are inserted if the BOOLEAN is true. The same id twice is ORA-30926. Applying
   * the change gives the number of rows that the writers took.
   */
  public TableChange update(ObjectName tableName) {
    TableLocks.Held before = transaction.held();
    Table table = lockToChange(tableName, TableLock.Mode.WRITE);
    return new Update(
        table.definition(),
        segments,
        // Inserts may commit until the snapshot is taken, but under the lock no row moves.
        () -> transaction.asChanged(table).birthIds(),
        (rows, dropped, added) -> change(table, rows, dropped, added),
        transaction.unlockUnlessApplied(table, before));
  }

  /** Starts one insert into several tables. Its writers are those of {@link MultipleInsertion}. */
  public TableChange insertAll(List<ObjectName> names) {
    TableLocks.Held before = transaction.held();
    List<Table> tables = locker.lockAll(names, name -> lockToChange(name, TableLock.Mode.SHARE));
    KeyEnforcement keys = new KeyEnforcement(transaction, segments, cancellation, check);
    List<MultipleInsertion.Part> parts = new ArrayList<>();
    for (Table table : tables) {
      TableChange insertion =
          new Insertion(
              table.definition(),
              segments,
              added -> keys.change(table, Map.of(), Map.of(), added),
              () -> {});
      parts.add(new MultipleInsertion.Part(insertion, table.columns().size()));
    }
    return new MultipleInsertion(
        parts,
        changes -> atomically(keys, changes),
        transaction.unlockUnlessApplied(tables.getFirst(), before));
  }

  /**
   * It may wait for locks, and so leaves the transaction's monitor to a thread that wants to roll
   * back.
   */
  private long atomically(KeyEnforcement keys, LongSupplier changes) {
    Transaction.Savepoint before = transaction.mark();
    try (keys) {
      long rows = changes.getAsLong();
      keys.finish();
      return rows;
    } catch (RuntimeException | Error failure) {
      transaction.restore(before);
      throw failure;
    } finally {
      before.release();
    }
  }

  private long change(
      Table table,
      Map<Long, BitSet> deleted,
      Map<Long, BitSet> dropped,
      List<SegmentVersion> added) {
    if (table.definition().keys().equals(Keys.NONE)) {
      return transaction.record(table, deleted, added);
    }
    KeyEnforcement keys = new KeyEnforcement(transaction, segments, cancellation, check);
    return atomically(keys, () -> keys.change(table, deleted, dropped, added));
  }

  private Table lockToChange(ObjectName name, TableLock.Mode mode) {
    transaction.requireWritable();
    return locker.lockToChange(name, mode, cancellation);
  }
}
