package dev.phalanx.storage.catalog;

import dev.phalanx.storage.segment.SegmentVersion;
import java.util.List;

/** One version of a table: its definition, and its segments in the order of a serial scan. */
public record TableContent(TableDefinition definition, List<SegmentVersion> segments) {
  public TableContent {
    segments = List.copyOf(segments);
  }

  public long id() {
    return definition.id();
  }
}
