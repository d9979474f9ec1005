package dev.phalanx.memory;

/**
 * The charge for one heap buffer, which follows its largest size until it is released. A buffer may
 * exceed its charge by the one batch that it took last.
 */
public final class Reservation {
  private final MemoryAccount account;
  private long charged;

  public Reservation(MemoryAccount account) {
    this.account = account;
  }

  /** Whether the buffer may stay at this size. If not, its owner must empty it. */
  public boolean covers(long bytes) {
    long allowed = Math.min(bytes, account.allowance());
    if (allowed > charged && account.tryReserve(allowed - charged)) {
      charged = allowed;
    }
    return allowed == bytes && bytes <= charged;
  }

  public void release() {
    account.release(charged);
    charged = 0;
  }
}
