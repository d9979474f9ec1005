package dev.phalanx.runtime.activity;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one process waits for, since when, and for how long it has waited so far. A thread {@link
 * #enter enters} an activity, and every {@link WaitEvent#begin wait} that it then begins is charged
 * there, however deep in the engine. Its monitor is held only to read or change its fields.
 */
public final class Activity {
  private static final ThreadLocal<@Nullable Activity> OF_THREAD = new ThreadLocal<>();

  private final Map<WaitEvent, WaitTotal> totals = new HashMap<>();
  private @Nullable Wait wait;

  /** Lasts until the thread that opened it closes it. */
  public interface Scope extends AutoCloseable {
    @Override
    void close();
  }

  /** A wait that has not ended, with its start by {@link System#nanoTime}. */
  public record Wait(WaitEvent event, long since) {}

  /** Charges the calling thread's waits to this activity. */
  public Scope enter() {
    Activity outer = OF_THREAD.get();
    OF_THREAD.set(this);
    return () -> OF_THREAD.set(outer);
  }

  public synchronized Optional<Wait> currentWait() {
    return Optional.ofNullable(wait);
  }

  /** With the current wait so far. */
  public synchronized Map<WaitEvent, WaitTotal> totals() {
    Map<WaitEvent, WaitTotal> all = new HashMap<>(totals);
    if (wait != null) {
      all.merge(wait.event(), WaitTotal.of(System.nanoTime() - wait.since()), WaitTotal::plus);
    }
    return all;
  }

  static Scope beginWait(WaitEvent event) {
    Activity activity = OF_THREAD.get();
    if (activity == null) {
      return () -> {};
    }
    WaitEvent outer = activity.switchTo(event);
    return () -> activity.switchTo(outer);
  }

  /** Returns the event that was being waited for. */
  private synchronized @Nullable WaitEvent switchTo(@Nullable WaitEvent next) {
    long now = System.nanoTime();
    Wait ended = wait;
    wait = next == null ? null : new Wait(next, now);
    if (ended == null) {
      return null;
    }
    totals.merge(ended.event(), WaitTotal.of(now - ended.since()), WaitTotal::plus);
    return ended.event();
  }
}
