package dev.phalanx.operator;

/**
 * How far one worker has come with a scan. Times are by {@link System#nanoTime}.
 *
 * @param scanned the granules that this worker has finished
 * @param total the granules of all workers together
 */
public record ScanProgress(int node, long scanned, long total, long started, long updated) {
  /** The progress of this worker and another together. */
  public ScanProgress with(ScanProgress other) {
    return new ScanProgress(
        node,
        scanned + other.scanned,
        Math.max(total, other.total),
        Math.min(started, other.started),
        Math.max(updated, other.updated));
  }

  /** A node that runs again adds its granules to those of its earlier runs. */
  ScanProgress advance(long moreScanned, long moreTotal) {
    return new ScanProgress(
        node, scanned + moreScanned, total + moreTotal, started, System.nanoTime());
  }
}
