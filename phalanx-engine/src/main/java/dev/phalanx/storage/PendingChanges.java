package dev.phalanx.storage;

import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What one transaction has done to one table, and not yet committed. */
final class PendingChanges {
  private final String tableName;

  /** Committed segments with more rows deleted. The write lock keeps others from changing them. */
  private final Map<Long, SegmentVersion> replaced = new HashMap<>();

  private List<SegmentVersion> added = List.of();
  private @Nullable View view;

  /** The last result of {@link #applyTo}, kept so that an unchanged table keeps its identity. */
  private record View(Table committed, Table changed) {}

  PendingChanges(String tableName) {
    this.tableName = tableName;
  }

  String tableName() {
    return tableName;
  }

  Table applyTo(Table committed) {
    if (view == null || !view.committed().equals(committed)) {
      List<SegmentVersion> segments = new ArrayList<>();
      committed
          .segments()
          .forEach(version -> segments.add(replaced.getOrDefault(version.id(), version)));
      segments.removeIf(SegmentVersion::isEmpty);
      segments.addAll(added);
      view = new View(committed, committed.withSegments(segments));
    }
    return view.changed();
  }

  void add(List<SegmentVersion> segments, UnaryOperator<List<SegmentVersion>> fold) {
    List<SegmentVersion> all = new ArrayList<>(added);
    all.addAll(segments);
    setAdded(fold.apply(all));
  }

  /** Deletes positions by segment id, and returns how many of them were live. */
  long delete(Table committed, Map<Long, BitSet> rows) {
    long before = applyTo(committed).maximumRows();
    for (SegmentVersion version : committed.segments()) {
      if (rows.containsKey(version.id())) {
        replaced.put(version.id(), without(replaced.getOrDefault(version.id(), version), rows));
      }
    }
    setAdded(
        added.stream()
            .map(version -> without(version, rows))
            .filter(version -> !version.isEmpty())
            .toList());
    return before - applyTo(committed).maximumRows();
  }

  void release() {
    setAdded(List.of());
  }

  private static SegmentVersion without(SegmentVersion version, Map<Long, BitSet> rows) {
    BitSet positions = rows.get(version.id());
    return positions == null ? version : version.without(positions);
  }

  private void setAdded(List<SegmentVersion> segments) {
    segments.forEach(SegmentVersion::retain);
    added.forEach(SegmentVersion::release);
    added = segments;
    view = null;
  }
}
