package dev.phalanx.memory;

/** Where heap buffers are charged to the budget. Safe for several threads. */
public interface MemoryAccount {
  /** Charges the bytes if the budget has room for them. If not, the caller empties its buffer. */
  boolean tryReserve(long bytes);

  void release(long bytes);

  /**
   * The most that one buffer of one server should hold now. It falls when other statements start.
   */
  long allowance();
}
