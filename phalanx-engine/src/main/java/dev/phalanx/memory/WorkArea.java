package dev.phalanx.memory;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory of one statement, for all its servers. Operators give back what they are done with;
 * closing gives back the rest, so an error needs no cleanup in any operator.
 */
public final class WorkArea implements MemoryAccount, AutoCloseable {
  private final MemoryPool pool;
  private final Set<Page> pages = ConcurrentHashMap.newKeySet();
  private final AtomicLong heapBytes = new AtomicLong();

  public WorkArea(MemoryPool pool) {
    this.pool = pool;
  }

  /** A page of at least that many bytes, or ORA-04036. */
  public Page allocate(long bytes) {
    Page page = pool.borrow(bytes);
    pages.add(page);
    return page;
  }

  public void free(Page page) {
    if (pages.remove(page)) {
      pool.giveBack(page);
    }
  }

  @Override
  public void reserve(long bytes) {
    pool.charge(bytes);
    heapBytes.addAndGet(bytes);
  }

  @Override
  public void release(long bytes) {
    heapBytes.addAndGet(-bytes);
    pool.refund(bytes);
  }

  /** Call only when no server of the statement is running any more. */
  @Override
  public void close() {
    pages.forEach(this::free);
    release(heapBytes.get());
    pool.trim();
  }
}
