package dev.phalanx.storage;

import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.constraint.KeyRules;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Takes one transaction's table locks by name. A method that fails leaves no new lock behind. */
final class TableLocker {
  private final Transaction owner;
  private final Store store;
  private final TableLocks locks;

  TableLocker(Transaction owner, Store store, TableLocks locks) {
    this.owner = owner;
    this.store = store;
    this.locks = locks;
  }

  /**
   * The table as it is once locked. By then its name may have passed to another table, or to none.
   */
  Table lock(
      ObjectName name,
      TableLock.Mode mode,
      Optional<Duration> patience,
      Cancellation cancellation) {
    TableLocks.Held before = locks.heldBy(owner);
    while (true) {
      Table found = owner.current(name);
      // Each session has its own rows of a temporary table, so none need wait for another.
      locks.acquire(
          owner,
          found,
          found.lifetime().isTemporary() ? TableLock.Mode.SHARE : mode,
          patience,
          cancellation);
      Optional<Table> locked =
          found.lifetime().isPrivate()
              ? Optional.of(found)
              : store.find(name).filter(table -> table.id() == found.id());
      if (locked.isPresent()) {
        return locked.get();
      }
      locks.keepOnly(owner, before);
    }
  }

  /** A table with a unique key is locked for writing, whatever the mode. */
  Table lockToChange(ObjectName name, TableLock.Mode mode, Cancellation cancellation) {
    return allOrNone(() -> {
      // The definition may change during the first wait, but not during the second.
      Table table = lock(name, modeFor(owner.current(name), mode), Optional.empty(), cancellation);
      KeyRules.requireChangeable(table.definition());
      return modeFor(table, mode) == mode
          ? table
          : lock(name, TableLock.Mode.WRITE, Optional.empty(), cancellation);
    });
  }

  List<Table> lockAll(List<ObjectName> names, Function<ObjectName, Table> locker) {
    return allOrNone(() -> names.stream().map(locker).toList());
  }

  private <T> T allOrNone(Supplier<T> locking) {
    TableLocks.Held before = locks.heldBy(owner);
    try {
      return locking.get();
    } catch (RuntimeException failure) {
      locks.keepOnly(owner, before);
      throw failure;
    }
  }

  private static TableLock.Mode modeFor(Table table, TableLock.Mode mode) {
    return table.definition().keys().enforcedUnique().isEmpty() ? mode : TableLock.Mode.WRITE;
  }
}
