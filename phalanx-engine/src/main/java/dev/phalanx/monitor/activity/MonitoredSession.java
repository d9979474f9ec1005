package dev.phalanx.monitor.activity;

import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.runtime.activity.SessionEntry;
import dev.phalanx.runtime.activity.SessionIdentity;
import dev.phalanx.runtime.activity.WaitEvent;
import dev.phalanx.runtime.activity.WaitTotal;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.TableLock;
import dev.phalanx.storage.Transaction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What the views know of a session. Safe for several threads; its monitor covers only fields. */
public final class MonitoredSession {
  private final SessionEntry entry;
  private final Transaction transaction;
  private final Map<Statement.ParallelWork, ParallelMode> modes = new ConcurrentHashMap<>();
  private final Map<WaitEvent, WaitTotal> coordinatorWaits = new HashMap<>();
  private Totals totals = Totals.NONE;
  private volatile Optional<MonitoredExecution> lastEnded = Optional.empty();

  /** What ALTER SESSION has said of a kind of parallel work. */
  public enum ParallelMode {
    ENABLED,
    DISABLED,
    FORCED
  }

  MonitoredSession(SessionEntry entry, Transaction transaction) {
    this.entry = entry;
    this.transaction = transaction;
  }

  public SessionEntry entry() {
    return entry;
  }

  public SessionIdentity identity() {
    return entry.identity();
  }

  public List<TableLock> locks() {
    return transaction.locks();
  }

  public ParallelMode mode(Statement.ParallelWork work) {
    return modes.getOrDefault(work, ParallelMode.ENABLED);
  }

  public void setMode(Statement.ParallelWork work, ParallelMode mode) {
    modes.put(work, mode);
  }

  public Optional<MonitoredExecution> lastEnded() {
    return lastEnded;
  }

  public Totals totalsOfLastEnded() {
    return lastEnded.map(Totals::of).orElse(Totals.NONE);
  }

  /** Of its executions that have ended, with their servers. */
  public synchronized Totals totals() {
    return totals;
  }

  /** Its own waits, with those of its coordinators, of which these are still running. */
  synchronized Map<WaitEvent, WaitTotal> waits(List<MonitoredExecution> running) {
    Map<WaitEvent, WaitTotal> waits = new HashMap<>(coordinatorWaits);
    running.forEach(execution -> addCoordinator(execution, waits));
    entry
        .activity()
        .timeUse()
        .waits()
        .forEach((event, total) -> waits.merge(event, total, WaitTotal::plus));
    return waits;
  }

  synchronized void add(MonitoredExecution ended, Totals ofExecution) {
    totals = totals.plus(ofExecution);
    addCoordinator(ended, coordinatorWaits);
    lastEnded = Optional.of(ended);
  }

  private static void addCoordinator(MonitoredExecution execution, Map<WaitEvent, WaitTotal> sums) {
    for (var wait : execution.coordinator().time().waits().entrySet()) {
      // The session has counted that time itself, as lying between two calls.
      if (wait.getKey() != WaitEvent.CLIENT) {
        sums.merge(wait.getKey(), wait.getValue(), WaitTotal::plus);
      }
    }
  }
}
