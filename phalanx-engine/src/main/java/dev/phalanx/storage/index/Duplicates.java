package dev.phalanx.storage.index;

import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.key.Key;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the keys of new rows that another row has too, by merging index parts. The old ones are
 * read only where a new key could be, so the cost follows the number of new rows.
 */
public final class Duplicates {
  /** Up to this many new keys, asking a run's filter for each is cheaper than reading a page. */
  private static final int MAX_FILTERED_KEYS = 32;

  private final MergedCursor added;
  private final MergedCursor old;
  private final Cancellation cancellation;
  private final Key key = new Key();

  /** All the segments have a part on the columns. */
  public Duplicates(
      List<SegmentVersion> oldRows,
      List<SegmentVersion> newRows,
      List<Integer> columnIds,
      Cancellation cancellation) {
    this.cancellation = cancellation;
    List<LiveRun> runs = LiveRun.of(newRows, columnIds);
    Key end = new Key();
    runs.forEach(run -> run.entries().raiseToLastKey(end));
    end.stepPast();
    added = new MergedCursor(runs, key, end);
    List<LiveRun> oldRuns = LiveRun.of(oldRows, columnIds);
    if (SegmentVersion.liveRows(newRows) <= MAX_FILTERED_KEYS) {
      oldRuns = mayShareKeys(oldRuns, new MergedCursor(runs, key, end), end);
    }
    old = new MergedCursor(oldRuns, added.hasEntry() ? added.key() : end, end);
  }

  private static List<LiveRun> mayShareKeys(List<LiveRun> runs, MergedCursor keys, Key end) {
    Set<LiveRun> found = new LinkedHashSet<>();
    for (; keys.hasEntry(); keys.advance()) {
      long hash = keys.key().hash();
      for (LiveRun run : runs) {
        if (run.entries().overlaps(keys.key(), end) && run.entries().mayContain(hash)) {
          found.add(run);
        }
      }
    }
    return List.copyOf(found);
  }

  /** The next one in the order of the keys. It is valid until the next call. */
  public Optional<Key> next() {
    while (added.isAt(key)) {
      added.advance();
    }
    while (added.hasEntry() && !added.key().isAllNull()) {
      cancellation.check();
      key.set(added.key());
      added.advance();
      old.skipTo(key);
      if (added.isAt(key) || old.isAt(key)) {
        return Optional.of(key);
      }
    }
    return Optional.empty();
  }
}
