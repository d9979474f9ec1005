package dev.phalanx.storage;

/**
 * A lock that a transaction holds or waits for.
 *
 * @param table its id
 * @param since when it was granted or requested, by {@link System#nanoTime}
 */
public record TableLock(long table, Mode mode, boolean isGranted, long since) {
  /** What a lock keeps others from. */
  public enum Mode {
    /** From changing the table's definition. */
    SHARE,
    /** From that, and from deleting or updating its rows. */
    WRITE,
    /** From any change, inserts too. */
    EXCLUSIVE
  }
}
