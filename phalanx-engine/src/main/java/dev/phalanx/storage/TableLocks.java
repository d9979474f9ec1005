package dev.phalanx.storage;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Cancellation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Which transactions are changing which tables. Any number share a table, which only keeps it from
 * being dropped. One of them may also hold its write lock, which keeps its committed rows in place.
 * Only the write lock is waited for.
 */
final class TableLocks {
  private static final ErrorCode BUSY = new ErrorCode(54);
  private static final ErrorCode DEADLOCK = new ErrorCode(60);

  private final ReentrantLock mutex = new ReentrantLock();
  private final Condition released = mutex.newCondition();
  private final Map<Transaction, Set<Long>> shared = new HashMap<>();
  private final Map<Long, Transaction> writers = new HashMap<>();
  private final Map<Transaction, Long> awaited = new HashMap<>();
  private final Set<Long> beingDropped = new HashSet<>();

  void share(Transaction owner, Table table) {
    locked(() -> {
      if (beingDropped.contains(table.id())) {
        throw Store.noSuchTable(table.name());
      }
      shared.computeIfAbsent(owner, _ -> new HashSet<>()).add(table.id());
    });
  }

  boolean isHeldBy(Transaction owner, Table table) {
    mutex.lock();
    try {
      return shared.getOrDefault(owner, Set.of()).contains(table.id());
    } finally {
      mutex.unlock();
    }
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
    mutex.lock();
    try {
      if (!writers.getOrDefault(table.id(), owner).equals(owner)) {
        return false;
      }
      share(owner, table);
      writers.put(table.id(), owner);
      return true;
    } finally {
      mutex.unlock();
    }
  }

  void release(Transaction owner, Table table) {
    locked(() -> {
      shared.computeIfPresent(
          owner, (_, tables) -> tables.remove(table.id()) && tables.isEmpty() ? null : tables);
      writers.remove(table.id(), owner);
      released.signalAll();
    });
  }

  void releaseAll(Transaction owner) {
    locked(() -> {
      shared.remove(owner);
      if (writers.values().removeIf(owner::equals)) {
        released.signalAll();
      }
    });
  }

  /** Runs a drop, during which nobody can start to change the table. */
  void whileUnused(Table table, Runnable drop) {
    locked(() -> {
      if (shared.values().stream().anyMatch(tables -> tables.contains(table.id()))) {
        throw BUSY.error(
            "table "
                + table.name()
                + " is busy: another transaction has uncommitted changes to it; try again when that has ended");
      }
      beingDropped.add(table.id());
    });
    try {
      drop.run();
    } finally {
      locked(() -> beingDropped.remove(table.id()));
    }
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
}
