package dev.phalanx.memory;

import java.util.concurrent.atomic.AtomicLong;

/**
 * One statement's claim on the budget: an equal share with all that are running, which changes as
 * they come and go. Nobody waits for memory. The share is divided so that each use is sure of some:
 *
 * <pre>
 * stored rows   up to 30%    further pages go to TEMP
 * join tables   up to 70%, together with those; each may take half of what is left
 * heap buffers  about 25%    divided among the servers and their busy operators
 * </pre>
 *
 * The limits on pages also hold for all statements together, so a newcomer finds room for its
 * buffers even while an older statement holds more than its new share.
 */
public final class Grant implements AutoCloseable {
  private static final double STORED_ROWS = 0.3;
  private static final double PAGES = 0.7;
  private static final double BUFFERS = 0.25;

  /** A chain from scan to queue to grouping has about this many buffers in use at once. */
  private static final int BUFFERS_PER_SERVER = 3;

  /** Buffers are on the heap, which may be much smaller than the budget. */
  private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

  private final MemoryPool pool;
  private final TempSpace temp;
  private final int servers;
  private final long limit;
  private final AtomicLong storedBytes = new AtomicLong();
  private final AtomicLong pageBytes = new AtomicLong();

  /** The limit is on the share, whatever the budget. */
  public Grant(MemoryPool pool, TempSpace temp, int servers, long limit) {
    this.pool = pool;
    this.temp = temp;
    this.servers = Math.max(1, servers);
    this.limit = limit;
    pool.join();
  }

  /** Call once, after closing the statement's work areas. */
  @Override
  public void close() {
    pool.leave();
  }

  MemoryPool pool() {
    return pool;
  }

  TempSpace temp() {
    return temp;
  }

  long bufferAllowance() {
    long heapShare = HEAP_BYTES / Math.max(1, pool.statements());
    return (long) (BUFFERS * Math.min(share(), heapShare)) / servers / BUFFERS_PER_SERVER;
  }

  long tableAllowance() {
    return Math.max(0, roomForPages() / 2);
  }

  boolean hasRoom(long bytes, boolean storesRows) {
    return bytes <= roomForPages()
        && (!storesRows || storedBytes.get() + bytes <= (long) (STORED_ROWS * share()));
  }

  /** Counts a page that is taken or, with a negative size, given back. */
  void countPage(long bytes, boolean storesRows) {
    pageBytes.addAndGet(bytes);
    storedBytes.addAndGet(storesRows ? bytes : 0);
  }

  private long roomForPages() {
    return Math.min(
        (long) (PAGES * share()) - pageBytes.get(),
        (long) (PAGES * pool.budget()) - pool.loanedBytes());
  }

  private long share() {
    return Math.min(limit, pool.fairShare());
  }
}
