package dev.phalanx.runtime;

import java.util.concurrent.atomic.AtomicLong;

/** A count that one thread adds to, at the cost of a plain field, and that any thread may read. */
public final class Counter {
  private final AtomicLong value = new AtomicLong();

  public void add(long amount) {
    value.setOpaque(value.getPlain() + amount);
  }

  public long get() {
    return value.get();
  }
}
