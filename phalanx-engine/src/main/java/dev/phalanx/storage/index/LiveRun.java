package dev.phalanx.storage.index;

import dev.phalanx.storage.segment.IndexRun;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.List;

/** A run of an index, with the version of its segment, which says which entries still count. */
record LiveRun(SegmentVersion version, IndexRun entries) {
  /** Each segment has a part on the columns. */
  static List<LiveRun> of(List<SegmentVersion> segments, List<Integer> columnIds) {
    List<LiveRun> runs = new ArrayList<>(segments.size());
    for (SegmentVersion version : segments) {
      for (IndexRun run : version.indexPart(columnIds).orElseThrow().runs()) {
        runs.add(new LiveRun(version, run));
      }
    }
    return runs;
  }
}
