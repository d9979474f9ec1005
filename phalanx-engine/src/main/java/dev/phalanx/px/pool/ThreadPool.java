package dev.phalanx.px.pool;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Daemon threads that are numbered, lent out lowest number first, and kept for the next statement
 * until they have been idle for too long. Only {@link #close} waits. The pool's monitor is taken
 * before that of a thread.
 */
public final class ThreadPool implements AutoCloseable {
  private final String prefix;
  private final NavigableMap<Integer, PooledThread> threads = new TreeMap<>();
  private final BitSet lent = new BitSet();
  private int minimum;
  private long idleNanos = Long.MAX_VALUE;
  private int highWater;
  private long started;
  private long loans;

  public ThreadPool(String prefix) {
    this.prefix = prefix;
  }

  /** Starts that many threads and keeps them. The others end when they have been idle so long. */
  public synchronized void configure(int kept, Duration idleTime) {
    minimum = kept;
    idleNanos = idleTime.toNanos();
    for (int number = 0; number < kept; number++) {
      thread(number);
    }
    threads.values().forEach(PooledThread::wake);
  }

  public synchronized List<PooledThread> borrow(int count) {
    List<PooledThread> borrowed = new ArrayList<>(count);
    for (int number = lent.nextClearBit(0);
        borrowed.size() < count;
        number = lent.nextClearBit(number + 1)) {
      borrowed.add(thread(number));
    }
    // Nothing is lent until all have started, since the system may refuse a thread.
    for (PooledThread thread : borrowed) {
      lent.set(thread.number());
      thread.beginLoan();
    }
    loans += count;
    highWater = Math.max(highWater, lent.cardinality());
    return borrowed;
  }

  public synchronized void giveBack(List<PooledThread> borrowed) {
    for (PooledThread thread : borrowed) {
      lent.clear(thread.number());
      thread.endLoan();
    }
  }

  /** The threads that are alive, by number. */
  public synchronized List<ServerStatus> statuses() {
    return threads.values().stream().map(PooledThread::status).toList();
  }

  public synchronized PoolStatistics statistics() {
    int busy = lent.cardinality();
    return new PoolStatistics(
        busy, threads.size() - busy, highWater, started, started - threads.size(), loans);
  }

  /** Waits for the threads to finish their tasks and end. */
  @Override
  public void close() {
    List<PooledThread> all;
    synchronized (this) {
      all = List.copyOf(threads.values());
      threads.clear();
    }
    all.forEach(PooledThread::stop);
  }

  /**
   * For how many nanoseconds a thread without a task may sleep before it asks again. At zero it has
   * left the pool.
   */
  synchronized long leaseOf(PooledThread thread) {
    if (thread.number() < minimum) {
      return Long.MAX_VALUE;
    }
    if (lent.get(thread.number())) {
      return Math.max(idleNanos, Duration.ofSeconds(1).toNanos());
    }
    long left = Math.max(0, idleNanos - thread.nanosInState());
    if (left == 0) {
      threads.remove(thread.number());
    }
    return left;
  }

  private PooledThread thread(int number) {
    PooledThread thread = threads.get(number);
    if (thread == null) {
      thread = new PooledThread(this, prefix, number);
      threads.put(number, thread);
      started++;
    }
    return thread;
  }
}
