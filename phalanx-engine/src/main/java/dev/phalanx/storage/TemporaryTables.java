package dev.phalanx.storage;

import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.catalog.ObjectName;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What one session has of temporary tables between its transactions: its private tables, and the
 * rows that it has committed. Those are changes to an empty table that never reach the manifest, so
 * nothing of them is left after a crash. Its transaction's monitor guards it.
 */
final class TemporaryTables {
  private final TableLocks locks;
  private final Supplier<Transaction> newOwner;
  private final Map<ObjectName, Table> privateTables = new LinkedHashMap<>();
  private final Map<Long, Kept> kept = new HashMap<>();

  /** The owner shares the table, which keeps its definition as the rows need it. */
  private record Kept(PendingChanges rows, Transaction owner) {}

  TemporaryTables(TableLocks locks, Supplier<Transaction> newOwner) {
    this.locks = locks;
    this.newOwner = newOwner;
  }

  Optional<Table> privateTable(ObjectName name) {
    return Optional.ofNullable(privateTables.get(name));
  }

  /** The shared tables that no private one hides, and the private ones. */
  List<Table> addedTo(List<Table> shared) {
    return privateTables.isEmpty()
        ? shared
        : Stream.concat(
                shared.stream().filter(table -> !privateTables.containsKey(table.fullName())),
                privateTables.values().stream())
            .toList();
  }

  Optional<PendingChanges> rowsOf(long table) {
    return Optional.ofNullable(kept.get(table)).map(Kept::rows);
  }

  void define(Table table) {
    privateTables.put(table.fullName(), table);
  }

  /** Commits a table's rows. The caller shares the table, so this does not wait. */
  void keep(Table table, PendingChanges rows) {
    rows.retain();
    discardRows(table.id());
    Transaction owner = newOwner.get();
    if (rows.applyTo(table).maximumRows() > 0) {
      locks.share(owner, table, new Cancellation());
    }
    kept.put(table.id(), new Kept(rows, owner));
  }

  /** Who holds the lock for the session's rows of the table. */
  Transaction ownerOf(Table table) {
    Kept own = kept.get(table.id());
    return own == null ? newOwner.get() : own.owner;
  }

  void dropPrivate(Table table) {
    privateTables.remove(table.fullName());
  }

  void discardRows(long table) {
    Kept rows = kept.remove(table);
    if (rows != null) {
      rows.rows.release();
      locks.keepOnly(rows.owner, TableLocks.Held.NONE);
    }
  }

  void endTransaction() {
    privateTables.values().removeIf(table -> !table.lifetime().lastsForSession());
  }

  void endSession() {
    List.copyOf(kept.keySet()).forEach(this::discardRows);
    privateTables.clear();
  }
}
