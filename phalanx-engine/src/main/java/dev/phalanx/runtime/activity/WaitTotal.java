package dev.phalanx.runtime.activity;

/** How often and how long a process has waited for one event. */
public record WaitTotal(long count, long nanos, long longestNanos) {
  static WaitTotal of(long nanos) {
    return new WaitTotal(1, nanos, nanos);
  }

  public WaitTotal plus(WaitTotal other) {
    return new WaitTotal(
        count + other.count, nanos + other.nanos, Math.max(longestNanos, other.longestNanos));
  }
}
