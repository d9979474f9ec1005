package dev.phalanx.storage.index;

import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.key.Key;
import dev.phalanx.storage.segment.IndexRun;
import dev.phalanx.storage.segment.RowIds;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands at a live entry of a run. Each method that moves it returns whether it found one; if not,
 * it must be placed anew.
 */
final class RunCursor {
  private final Key key = new Key();

  /** The end of the range that was last sought. All the entries that were passed are below it. */
  private final Key covered = new Key();

  private @Nullable LiveRun run;
  private ByteSource entries = new ByteSource(new byte[0]);
  private int page;
  private int endPage;
  private int position;

  /** Valid until the cursor moves. */
  Key key() {
    return key;
  }

  long rowId() {
    return RowIds.of(run().version().id(), position);
  }

  /** Goes to the first entry of some pages, and will stay within them. */
  boolean start(LiveRun next, int fromPage, int toPage) {
    run = next;
    endPage = toPage;
    covered.clear();
    covered.stepPast();
    return load(fromPage) && advance();
  }

  /**
   * Goes to the first entry of a run from a bound on. The caller advances only from entries below
   * the second bound, so ranges that ascend are found without going back.
   */
  boolean seek(LiveRun next, Key from, Key to) {
    IndexRun target = next.entries();
    boolean isAhead = next.equals(run) && page < endPage && covered.compare(from) <= 0;
    boolean found =
        isAhead
            ? skipTo(from)
            : start(next, target.pageOf(from), target.pages()) && passBelow(from);
    covered.set(to);
    return found;
  }

  /** Goes on to the first entry from a bound on, unless it is there already. */
  boolean skipTo(Key bound) {
    IndexRun target = run().entries();
    if (target.endsBelow(page, bound) && !(load(target.pageOf(bound)) && advance())) {
      return false;
    }
    return passBelow(bound);
  }

  boolean advance() {
    SegmentVersion version = run().version();
    do {
      if (!entries.hasMore() && !load(page + 1)) {
        return false;
      }
      key.sink().truncate(entries.nextSmallNumber());
      entries.nextBytes(key.sink());
      position += entries.nextSmallNumber();
    } while (version.isDeleted(position));
    return true;
  }

  private boolean passBelow(Key bound) {
    while (key.compare(bound) < 0) {
      if (!advance()) {
        return false;
      }
    }
    return true;
  }

  private boolean load(int next) {
    page = next;
    if (page >= endPage) {
      return false;
    }
    entries = run().entries().page(page);
    position = 0;
    return true;
  }

  private LiveRun run() {
    return Objects.requireNonNull(run);
  }
}
