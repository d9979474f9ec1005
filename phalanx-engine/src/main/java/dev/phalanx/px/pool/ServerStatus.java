package dev.phalanx.px.pool;

/**
 * A pooled server at one moment.
 *
 * @param sessions how many statements it has served, with the present one
 * @param current since it last became busy or idle
 * @param total since it started
 */
public record ServerStatus(
    String name, int number, Thread thread, boolean isBusy, long sessions, Use current, Use total) {
  /** What a server did in some span of time. */
  public record Use(long busyNanos, long idleNanos, long messagesSent, long messagesReceived) {
    static final Use NONE = new Use(0, 0, 0, 0);

    Use plus(Use other) {
      return new Use(
          busyNanos + other.busyNanos,
          idleNanos + other.idleNanos,
          messagesSent + other.messagesSent,
          messagesReceived + other.messagesReceived);
    }
  }
}
