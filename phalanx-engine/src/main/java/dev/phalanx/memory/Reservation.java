package dev.phalanx.memory;

/** The charge for one heap buffer, which follows its largest size until it is released. */
public final class Reservation {
  private final MemoryAccount account;
  private long charged;

  public Reservation(MemoryAccount account) {
    this.account = account;
  }

  public void atLeast(long bytes) {
    if (bytes > charged) {
      account.reserve(bytes - charged);
      charged = bytes;
    }
  }

  public void release() {
    account.release(charged);
    charged = 0;
  }
}
