package dev.phalanx.memory;

import java.util.concurrent.atomic.AtomicLong;

/** A number of bytes, and the most that it has been. Safe for several threads. */
public final class Gauge {
  private final AtomicLong current = new AtomicLong();
  private final AtomicLong peak = new AtomicLong();

  public long current() {
    return current.get();
  }

  public long peak() {
    return peak.get();
  }

  void add(long bytes) {
    notePeak(current.addAndGet(bytes));
  }

  /** Adds the bytes unless that would pass the limit. */
  boolean tryAdd(long bytes, long limit) {
    for (long before = current.get(); bytes <= limit - before; before = current.get()) {
      if (current.compareAndSet(before, before + bytes)) {
        notePeak(before + bytes);
        return true;
      }
    }
    return false;
  }

  private void notePeak(long bytes) {
    if (bytes > peak.get()) {
      peak.accumulateAndGet(bytes, Math::max);
    }
  }
}
