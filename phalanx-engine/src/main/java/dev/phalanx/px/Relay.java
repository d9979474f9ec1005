package dev.phalanx.px;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Wakes many processes of a statement. Waking one is a system call, and one process that made them
 * all would be a serial phase. So it wakes two, and each that wakes up wakes two more. It never
 * blocks.
 */
final class Relay {
  private static final int FAN_OUT = 2;

  private final Queue<Participant> waiting = new ConcurrentLinkedQueue<>();

  /** As {@link Participant#wake}, for all. */
  void wake(List<Participant> processes) {
    for (Participant process : processes) {
      if (process.signal()) {
        waiting.add(process);
      }
    }
    passOn();
  }

  /**
   * Every process calls this when it stops sleeping. One that woke by itself meanwhile may already
   * have, so only those that are still asleep are trusted to carry on.
   */
  void passOn() {
    int woken = 0;
    while (woken < FAN_OUT) {
      Participant next = waiting.poll();
      if (next == null) {
        return;
      }
      woken += next.unpark() ? 1 : 0;
    }
  }
}
