package dev.phalanx.storage.merge;

import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * New segments that hold, in order, the rows that some adjacent segments had. It retains the new
 * ones until it is closed.
 */
public final class Merge implements AutoCloseable {
  private final List<SegmentVersion> sources;
  private final List<SegmentVersion> results;

  public Merge(List<SegmentVersion> sources, List<SegmentVersion> results) {
    this.sources = sources;
    this.results = results;
    results.forEach(SegmentVersion::retain);
  }

  /**
   * A table's present segments with the results in place of the sources, less the rows that have
   * been deleted meanwhile. They are unchanged if a source is gone, since its rows may then have
   * moved elsewhere.
   */
  public List<SegmentVersion> applyTo(List<SegmentVersion> segments) {
    int start =
        Collections.indexOfSubList(SegmentVersion.ids(segments), SegmentVersion.ids(sources));
    if (start < 0) {
      return segments;
    }
    List<SegmentVersion> replaced = segments.subList(start, start + sources.size());
    BitSet deleted = deletedSince(replaced);
    List<SegmentVersion> merged = new ArrayList<>(segments.subList(0, start));
    int first = 0;
    for (SegmentVersion result :
        SegmentVersion.inPartition(replaced.getFirst().partition(), results)) {
      merged.add(result.without(deleted.get(first, first + result.liveRows())));
      first += result.liveRows();
    }
    merged.removeIf(SegmentVersion::isEmpty);
    merged.addAll(segments.subList(start + sources.size(), segments.size()));
    return merged;
  }

  @Override
  public void close() {
    results.forEach(SegmentVersion::release);
  }

  /**
   * Counts rows as they were copied: through all the sources, skipping those that were deleted
   * then.
   */
  private BitSet deletedSince(List<SegmentVersion> present) {
    BitSet deleted = new BitSet();
    int copied = 0;
    for (int index = 0; index < sources.size(); index++) {
      BitSet then = sources.get(index).deleted();
      BitSet now = present.get(index).deleted();
      int rows = sources.get(index).segment().rowCount();
      for (int position = then.nextClearBit(0);
          position < rows;
          position = then.nextClearBit(position + 1)) {
        if (now.get(position)) {
          deleted.set(copied);
        }
        copied++;
      }
    }
    return deleted;
  }
}
