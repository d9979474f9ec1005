package dev.phalanx.storage.index;

import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.key.Key;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.List;
import java.util.Optional;

/**
 * Finds the keys of new rows that another row has too, by merging index parts. The old ones are
 * read only where a new key could be, so the cost follows the number of new rows.
 */
public final class Duplicates {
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
    old =
        new MergedCursor(LiveRun.of(oldRows, columnIds), added.hasEntry() ? added.key() : end, end);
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
