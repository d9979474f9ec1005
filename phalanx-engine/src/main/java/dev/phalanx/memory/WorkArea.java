package dev.phalanx.memory;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory of one plan node, for all its servers. Operators give back what they are done with;
 * closing gives back the rest, so an error needs no cleanup in any operator.
 */
public final class WorkArea implements MemoryAccount, AutoCloseable {
  private final MemoryPool pool;
  private final Set<Page> pages = ConcurrentHashMap.newKeySet();
  private final AtomicLong heapBytes = new AtomicLong();
  private final AtomicLong held = new AtomicLong();
  private final AtomicLong peak = new AtomicLong();

  public WorkArea(MemoryPool pool) {
    this.pool = pool;
  }

  /** A page of at least that many bytes, or ORA-04036. */
  public Page allocate(long bytes) {
    Page page = pool.borrow(bytes);
    pages.add(page);
    hold(page.size());
    return page;
  }

  public void free(Page page) {
    if (pages.remove(page)) {
      held.addAndGet(-page.size());
      pool.giveBack(page);
    }
  }

  @Override
  public void reserve(long bytes) {
    pool.charge(bytes);
    heapBytes.addAndGet(bytes);
    hold(bytes);
  }

  @Override
  public void release(long bytes) {
    heapBytes.addAndGet(-bytes);
    held.addAndGet(-bytes);
    pool.refund(bytes);
  }

  public long heldBytes() {
    return held.get();
  }

  public long peakBytes() {
    return peak.get();
  }

  /** Call only when no server of the statement is running any more. */
  @Override
  public void close() {
    pages.forEach(this::free);
    release(heapBytes.get());
  }

  private void hold(long bytes) {
    peak.accumulateAndGet(held.addAndGet(bytes), Math::max);
  }
}
