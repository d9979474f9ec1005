package dev.phalanx.storage;

import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one transaction has done to one table, and not yet committed. Immutable, so a savepoint just
 * keeps it.
 */
final class PendingChanges {
  private final ObjectName tableName;

  /** Committed segments with more rows deleted. The write lock keeps others from changing them. */
  private final Map<Long, SegmentVersion> replaced;

  private final List<SegmentVersion> added;
  private @Nullable View view;

  /** The last result of {@link #applyTo}, kept so that an unchanged table keeps its identity. */
  private record View(Table committed, Table changed) {}

  private PendingChanges(
      ObjectName tableName, Map<Long, SegmentVersion> replaced, List<SegmentVersion> added) {
    this.tableName = tableName;
    this.replaced = replaced;
    this.added = added;
  }

  static PendingChanges none(ObjectName tableName) {
    return new PendingChanges(tableName, Map.of(), List.of());
  }

  ObjectName tableName() {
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

  PendingChanges with(List<SegmentVersion> segments, UnaryOperator<List<SegmentVersion>> fold) {
    return new PendingChanges(
        tableName, replaced, fold.apply(Stream.concat(added.stream(), segments.stream()).toList()));
  }

  /** The rows are positions by segment id. */
  PendingChanges without(Table committed, Map<Long, BitSet> rows) {
    if (rows.isEmpty()) {
      return this;
    }
    Map<Long, SegmentVersion> thinned = new HashMap<>(replaced);
    for (SegmentVersion version : committed.segments()) {
      if (rows.containsKey(version.id())) {
        thinned.put(version.id(), thin(replaced.getOrDefault(version.id(), version), rows));
      }
    }
    return new PendingChanges(
        tableName,
        thinned,
        added.stream()
            .map(version -> thin(version, rows))
            .filter(version -> !version.isEmpty())
            .toList());
  }

  /** Keeps the added segments until a matching {@link #release}. */
  void retain() {
    added.forEach(SegmentVersion::retain);
  }

  void release() {
    added.forEach(SegmentVersion::release);
  }

  private static SegmentVersion thin(SegmentVersion version, Map<Long, BitSet> rows) {
    BitSet positions = rows.get(version.id());
    return positions == null ? version : version.without(positions);
  }
}
