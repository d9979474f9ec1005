package dev.phalanx.memory;

import dev.phalanx.data.ErrorCode;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * The memory and TEMP of one plan node, for all its servers. Operators give back what they are done
 * with; closing gives back the rest, so an error needs no cleanup in any operator.
 */
public final class WorkArea implements MemoryAccount, AutoCloseable {
  private final Grant grant;
  private final Supplier<String> owner;

  /** Each page, and whether it holds stored rows rather than a table. */
  private final Map<Page, Boolean> pages = new ConcurrentHashMap<>();

  private final Set<SpillFile> files = ConcurrentHashMap.newKeySet();
  private final AtomicLong heapBytes = new AtomicLong();
  private final Gauge heldBytes = new Gauge();
  private final Gauge tempBytes = new Gauge();

  /** The owner is how errors name the plan line. */
  public WorkArea(Grant grant, Supplier<String> owner) {
    this.grant = grant;
    this.owner = owner;
  }

  /** The most that a table which is built now should take. */
  public long tableAllowance() {
    return grant.tableAllowance();
  }

  /** A page of at least that many bytes for a table that is within its allowance, or ORA-04036. */
  public Page allocate(long bytes) {
    Page page =
        grant
            .pool()
            .borrow(bytes)
            .orElseThrow(() ->
                ErrorCode.OUT_OF_MEMORY.error(
                    owner()
                        + " needs more than pga_aggregate_target has left; raise it with ALTER SYSTEM"));
    return hold(page, false);
  }

  /** Charges a join filter. It is on the heap, but takes its room from the join tables. */
  public boolean tryReserveFilter(long bytes) {
    if (!tryReserve(bytes)) {
      return false;
    }
    grant.countPage(bytes, false);
    return true;
  }

  public void releaseFilter(long bytes) {
    grant.countPage(-bytes, false);
    release(bytes);
  }

  public void free(Page page) {
    Boolean storesRows = pages.remove(page);
    if (storesRows != null) {
      heldBytes.add(-page.size());
      grant.countPage(-page.size(), storesRows);
      grant.pool().giveBack(page);
    }
  }

  @Override
  public boolean tryReserve(long bytes) {
    if (!grant.pool().tryCharge(bytes)) {
      return false;
    }
    heapBytes.addAndGet(bytes);
    heldBytes.add(bytes);
    return true;
  }

  @Override
  public void release(long bytes) {
    heapBytes.addAndGet(-bytes);
    heldBytes.add(-bytes);
    grant.pool().refund(bytes);
  }

  @Override
  public long allowance() {
    return grant.bufferAllowance();
  }

  /**
   * Whether bytes that need not be written can go to TEMP, and leave half of it to those that must.
   */
  public boolean canSpareTemp(long bytes) {
    return temp().used().current() + bytes + SpillFile.BUFFER_BYTES <= temp().limit() / 2;
  }

  public Gauge heldBytes() {
    return heldBytes;
  }

  public Gauge tempBytes() {
    return tempBytes;
  }

  /** Call only when no server of the statement is running any more. */
  @Override
  public void close() {
    pages.keySet().forEach(this::free);
    files.forEach(SpillFile::close);
    release(heapBytes.get());
  }

  /** A page for rows, unless they must go to TEMP. */
  Optional<Page> tryAllocate(long bytes, boolean storesRows) {
    return grant.hasRoom(bytes, storesRows)
        ? grant.pool().borrow(bytes).map(page -> hold(page, storesRows))
        : Optional.empty();
  }

  String owner() {
    return owner.get();
  }

  TempSpace temp() {
    return grant.temp();
  }

  void remember(SpillFile file) {
    files.add(file);
  }

  void forget(SpillFile file) {
    files.remove(file);
  }

  private Page hold(Page page, boolean storesRows) {
    pages.put(page, storesRows);
    heldBytes.add(page.size());
    grant.countPage(page.size(), storesRows);
    return page;
  }
}
