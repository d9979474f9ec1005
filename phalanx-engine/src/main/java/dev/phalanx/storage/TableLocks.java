package dev.phalanx.storage;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.activity.WaitEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Who is changing which table. Readers take no lock.
 *
 * <ul>
 *   <li>Any number of transactions share a table, which keeps its definition as it is.
 *   <li>One of them may also hold its write lock, which keeps its committed rows in place.
 *   <li>A change of definition excludes them all. It is refused instead of waiting, so it is never
 *       part of a deadlock.
 * </ul>
 */
final class TableLocks {
  private static final ErrorCode BUSY = new ErrorCode(54);
  private static final ErrorCode DEADLOCK = new ErrorCode(60);

  private final Runnable onRelease;
  private final ReentrantLock mutex = new ReentrantLock();
  private final Condition released = mutex.newCondition();

  /** For each owner, since when it shares each table. */
  private final Map<Transaction, Map<Long, Long>> shared = new HashMap<>();

  private final Map<Long, Transaction> writers = new HashMap<>();
  private final Map<Transaction, TableLock> awaited = new HashMap<>();
  private final Set<Long> exclusive = new HashSet<>();

  /** The locks of one transaction, by table id. */
  record Held(Set<Long> shared, Set<Long> written) {
    static final Held NONE = new Held(Set.of(), Set.of());
  }

  /** {@code onRelease} runs after a write lock or an exclusive one is released. */
  TableLocks(Runnable onRelease) {
    this.onRelease = onRelease;
  }

  void share(Transaction owner, Table table, Cancellation cancellation) {
    acquire(owner, table, TableLock.Mode.SHARE, cancellation);
  }

  void lockForWriting(Transaction owner, Table table, Cancellation cancellation) {
    acquire(owner, table, TableLock.Mode.WRITE, cancellation);
  }

  boolean tryLockForWriting(Transaction owner, Table table) {
    return whileLocked(() -> {
      boolean granted =
          writers.getOrDefault(table.id(), owner).equals(owner) && tryShare(owner, table);
      if (granted) {
        writers.put(table.id(), owner);
      }
      return granted;
    });
  }

  Held heldBy(Transaction owner) {
    return whileLocked(() -> {
      Set<Long> tables = Set.copyOf(shared.getOrDefault(owner, Map.of()).keySet());
      return new Held(
          tables,
          tables.stream().filter(id -> owner.equals(writers.get(id))).collect(Collectors.toSet()));
    });
  }

  List<TableLock> listOf(Transaction owner) {
    List<TableLock> locks = new ArrayList<>();
    locked(() -> {
      shared
          .getOrDefault(owner, Map.of())
          .forEach((table, since) -> {
            TableLock.Mode mode =
                owner.equals(writers.get(table)) ? TableLock.Mode.WRITE : TableLock.Mode.SHARE;
            locks.add(new TableLock(table, mode, /* isGranted= */ true, since));
          });
      Optional.ofNullable(awaited.get(owner)).ifPresent(locks::add);
    });
    return locks;
  }

  /** Releases the owner's other locks. */
  void keepOnly(Transaction owner, Held kept) {
    boolean freed =
        whileLocked(() -> {
          shared.computeIfPresent(
              owner,
              (_, tables) ->
                  tables.keySet().retainAll(kept.shared) && tables.isEmpty() ? null : tables);
          released.signalAll();
          return writers
              .entrySet()
              .removeIf(
                  lock -> lock.getValue().equals(owner) && !kept.written.contains(lock.getKey()));
        });
    if (freed) {
      onRelease.run();
    }
  }

  void requireNotExclusive(Table table) {
    if (whileLocked(() -> exclusive.contains(table.id()))) {
      throw BUSY.error(
          "table "
              + table.name()
              + " is busy: another session is altering it; try again when that has ended");
    }
  }

  void lockExclusively(Table table) {
    locked(() -> {
      requireNotExclusive(table);
      if (shared.values().stream().anyMatch(tables -> tables.containsKey(table.id()))) {
        throw BUSY.error(
            "table "
                + table.name()
                + " is busy: another transaction has uncommitted changes to it; try again when that has ended");
      }
      exclusive.add(table.id());
    });
  }

  void unlockExclusive(Table table) {
    locked(() -> {
      exclusive.remove(table.id());
      released.signalAll();
    });
    onRelease.run();
  }

  private void acquire(
      Transaction owner, Table table, TableLock.Mode mode, Cancellation cancellation) {
    BooleanSupplier attempt =
        () ->
            mode == TableLock.Mode.WRITE ? tryLockForWriting(owner, table) : tryShare(owner, table);
    cancellation.onCancel(() -> locked(released::signalAll));
    locked(() -> {
      if (attempt.getAsBoolean()) {
        return;
      }
      awaited.put(
          owner, new TableLock(table.id(), mode, /* isGranted= */ false, System.nanoTime()));
      try (var _ = WaitEvent.TABLE_LOCK.begin()) {
        do {
          cancellation.check();
          if (waitsForItself(owner)) {
            throw DEADLOCK.error(
                "deadlock detected while waiting for table "
                    + table.name()
                    + "; commit or roll back, then try again");
          }
          released.awaitUninterruptibly();
        } while (!attempt.getAsBoolean());
      } finally {
        awaited.remove(owner);
      }
    });
  }

  private boolean tryShare(Transaction owner, Table table) {
    if (exclusive.contains(table.id())) {
      return false;
    }
    shared.computeIfAbsent(owner, _ -> new HashMap<>()).putIfAbsent(table.id(), System.nanoTime());
    return true;
  }

  /** Each transaction waits for at most one other, and whoever would close a cycle is refused. */
  private boolean waitsForItself(Transaction start) {
    Transaction current = start;
    do {
      TableLock request = awaited.get(current);
      current =
          request != null && request.mode() == TableLock.Mode.WRITE
              ? writers.get(request.table())
              : null;
    } while (current != null && !current.equals(start));
    return current != null;
  }

  private void locked(Runnable action) {
    mutex.lock();
    try {
      action.run();
    } finally {
      mutex.unlock();
    }
  }

  private <T> T whileLocked(Supplier<T> action) {
    mutex.lock();
    try {
      return action.get();
    } finally {
      mutex.unlock();
    }
  }
}
