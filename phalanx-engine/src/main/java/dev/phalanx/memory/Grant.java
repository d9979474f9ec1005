package dev.phalanx.memory;

import java.util.concurrent.atomic.AtomicLong;

/**
 * One statement's {@link Shares share} of the budget, which changes as others come and go. No
 * running statement waits for memory. The share is divided so that each use is sure of some:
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
  /** With less than this for each, more servers would only write smaller pieces to TEMP. */
  public static final long MIN_BYTES_PER_SERVER = 512 << 10;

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
  private final long claim;
  private final long limit;
  private final AtomicLong storedBytes = new AtomicLong();
  private final AtomicLong pageBytes = new AtomicLong();

  private Grant(MemoryPool pool, TempSpace temp, int servers, long claim, long limit) {
    this.pool = pool;
    this.temp = temp;
    this.servers = Math.max(1, servers);
    this.claim = claim;
    this.limit = limit;
  }

  /**
   * Joins the statements that share the budget.
   *
   * @param claim the share that the statement expects to need
   * @param limit on the share, whatever the budget
   */
  public static Grant open(MemoryPool pool, TempSpace temp, int servers, long claim, long limit) {
    pool.join(claim);
    return new Grant(pool, temp, servers, claim, limit);
  }

  /** A grant of no memory, so that all rows go to TEMP. It is not closed. */
  public static Grant ofTempOnly(MemoryPool pool, TempSpace temp) {
    return new Grant(pool, temp, 1, 0, 0);
  }

  /** The share with which that many servers keep rows of that size in memory. */
  public static long shareFor(double rowBytes, int servers) {
    return (long) (rowBytes / STORED_ROWS + servers * MIN_BYTES_PER_SERVER);
  }

  /** Call once, after closing the statement's work areas. */
  @Override
  public void close() {
    pool.leave(claim);
  }

  MemoryPool pool() {
    return pool;
  }

  TempSpace temp() {
    return temp;
  }

  long bufferAllowance() {
    double heapShare = (double) HEAP_BYTES * pool.shareOf(claim) / pool.budget();
    return (long) (BUFFERS * Math.min((double) share(), heapShare)) / servers / BUFFERS_PER_SERVER;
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
    return Math.min(limit, pool.shareOf(claim));
  }
}
