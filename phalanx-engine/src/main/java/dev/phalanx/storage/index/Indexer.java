package dev.phalanx.storage.index;

import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.segment.IndexPart;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Gives segments exactly the index parts that their table's definition calls for. The parts that it
 * builds last until {@link #close} unless their segments are retained.
 */
public final class Indexer implements AutoCloseable {
  private final SegmentFiles files;
  private final MemoryAccount memory;
  private final List<IndexPart> built = new ArrayList<>();

  public Indexer(SegmentFiles files, MemoryAccount memory) {
    this.files = files;
    this.memory = memory;
  }

  /** The same list if nothing is missing or left over. */
  public List<SegmentVersion> complete(TableDefinition table, List<SegmentVersion> segments) {
    Set<List<Integer>> needed = table.keys().indexedColumns();
    for (SegmentVersion version : segments) {
      if (!hasExactly(version, needed)) {
        return segments.stream().map(each -> complete(table, each, needed)).toList();
      }
    }
    return segments;
  }

  @Override
  public void close() {
    built.forEach(part -> part.file().release());
    built.clear();
  }

  private static boolean hasExactly(SegmentVersion version, Set<List<Integer>> needed) {
    for (IndexPart part : version.indexParts()) {
      if (!needed.contains(part.columnIds())) {
        return false;
      }
    }
    return version.indexParts().size() == needed.size();
  }

  private SegmentVersion complete(
      TableDefinition table, SegmentVersion version, Set<List<Integer>> needed) {
    if (hasExactly(version, needed)) {
      return version;
    }
    return version.withIndexParts(
        needed.stream()
            .map(columns ->
                version.indexPart(columns).orElseGet(() -> build(table, version, columns)))
            .toList());
  }

  private IndexPart build(TableDefinition table, SegmentVersion version, List<Integer> columnIds) {
    try (PartBuilder builder = new PartBuilder(files, memory)) {
      KeyScan scan = new KeyScan(table, version, columnIds);
      while (scan.next()) {
        scan.writeKey(builder.sink());
        builder.endKey(scan.position());
      }
      built.add(builder.finish(columnIds));
      return built.getLast();
    }
  }
}
