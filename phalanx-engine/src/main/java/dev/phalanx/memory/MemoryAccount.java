package dev.phalanx.memory;

/** Where heap buffers are charged to the budget. Safe for several threads. */
public interface MemoryAccount {
  /** Charges the bytes, or fails with ORA-04036 if the budget has no room for them. */
  void reserve(long bytes);

  void release(long bytes);
}
