package dev.phalanx.storage.catalog;

import dev.phalanx.storage.segment.SegmentVersion;
import dev.phalanx.storage.segment.SharedFile;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One version of a table: its definition, and its segments in the order of a serial scan. */
public record TableContent(TableDefinition definition, List<SegmentVersion> segments) {
  public TableContent {
    segments = List.copyOf(segments);
  }

  public static Set<Long> fileIds(List<TableContent> tables) {
    return tables.stream()
        .flatMap(table -> table.segments.stream())
        .flatMap(version -> version.files().stream())
        .map(SharedFile::id)
        .collect(Collectors.toSet());
  }

  public long id() {
    return definition.id();
  }
}
