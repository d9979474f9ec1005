package dev.phalanx.runtime.activity;

import java.util.Map;
import java.util.Optional;

/**
 * Where the time of one process has gone, up to one moment.
 *
 * @param busyNanos in which it was not waiting
 * @param waits with the current one so far
 */
public record TimeUse(long busyNanos, Map<WaitEvent, WaitTotal> waits, Optional<Wait> latest) {
  public static final TimeUse NONE = new TimeUse(0, Map.of(), Optional.empty());

  /** A wait that has lasted that long, and is over or not. */
  public record Wait(WaitEvent event, long nanos, boolean isOver) {}

  public Optional<Wait> currentWait() {
    return latest.filter(wait -> !wait.isOver());
  }

  public boolean waitsFor(WaitEvent event) {
    return currentWait().filter(wait -> wait.event() == event).isPresent();
  }

  public long elapsedNanos() {
    long nanos = busyNanos;
    for (WaitTotal total : waits.values()) {
      nanos += total.nanos();
    }
    return nanos;
  }
}
