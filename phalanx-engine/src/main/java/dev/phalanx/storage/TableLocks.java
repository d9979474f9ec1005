package dev.phalanx.storage;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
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
  private final Map<Transaction, Set<Long>> shared = new HashMap<>();
  private final Map<Long, Transaction> writers = new HashMap<>();
  private final Map<Transaction, Long> awaited = new HashMap<>();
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
    cancellation.onCancel(() -> locked(released::signalAll));
    locked(() -> {
      while (!tryShare(owner, table)) {
        cancellation.check();
        released.awaitUninterruptibly();
      }
    });
  }

  void lockForWriting(Transaction owner, Table table, Cancellation cancellation) {
    cancellation.onCancel(() -> locked(released::signalAll));
    locked(() -> {
      awaited.put(owner, table.id());
      try {
        while (!tryLockForWriting(owner, table)) {
          cancellation.check();
          if (waitsForItself(owner)) {
            throw DEADLOCK.error(
                "deadlock detected while waiting for table "
                    + table.name()
                    + "; commit or roll back, then try again");
          }
          released.awaitUninterruptibly();
        }
      } finally {
        awaited.remove(owner);
      }
    });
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
      Set<Long> tables = Set.copyOf(shared.getOrDefault(owner, Set.of()));
      return new Held(
          tables,
          tables.stream().filter(id -> owner.equals(writers.get(id))).collect(Collectors.toSet()));
    });
  }

  /** Releases the owner's other locks. */
  void keepOnly(Transaction owner, Held kept) {
    boolean freed =
        whileLocked(() -> {
          shared.computeIfPresent(
              owner,
              (_, tables) -> tables.retainAll(kept.shared) && tables.isEmpty() ? null : tables);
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
      if (shared.values().stream().anyMatch(tables -> tables.contains(table.id()))) {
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

  private boolean tryShare(Transaction owner, Table table) {
    if (exclusive.contains(table.id())) {
      return false;
    }
    shared.computeIfAbsent(owner, _ -> new HashSet<>()).add(table.id());
    return true;
  }

  /** Each transaction waits for at most one other, and whoever would close a cycle is refused. */
  private boolean waitsForItself(Transaction start) {
    Transaction current = start;
    do {
      Long table = awaited.get(current);
      current = table == null ? null : writers.get(table);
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
