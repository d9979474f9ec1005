package dev.phalanx.storage.segment;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A segment without the rows that have been deleted from it, and its index parts. Immutable. */
public final class SegmentVersion {
  /** The label of every segment of a table without partitions. */
  public static final long UNPARTITIONED = 0;

  private final Segment segment;

  /** One bit per position, without trailing zero words. */
  private final long[] deleted;

  private final int liveRows;
  private final List<IndexPart> indexParts;
  private final long partition;

  public SegmentVersion(Segment segment, BitSet deleted) {
    this(segment, deleted, List.of(), UNPARTITIONED);
  }

  private SegmentVersion(
      Segment segment, BitSet deleted, List<IndexPart> indexParts, long partition) {
    this.partition = partition;
    this.indexParts = List.copyOf(indexParts);
    this.segment = segment;
    this.deleted = deleted.toLongArray();
    liveRows = segment.rowCount() - deleted.cardinality();
  }

  public static long liveRows(List<SegmentVersion> segments) {
    return segments.stream().mapToLong(version -> version.liveRows).sum();
  }

  public static List<Long> ids(List<SegmentVersion> segments) {
    return segments.stream().map(SegmentVersion::id).toList();
  }

  /** The same rows under another label. */
  public static List<SegmentVersion> inPartition(long label, List<SegmentVersion> segments) {
    return segments.stream().map(version -> version.inPartition(label)).toList();
  }

  /** By label. Both the labels and their segments keep their order. */
  public static Map<Long, List<SegmentVersion>> byPartition(List<SegmentVersion> segments) {
    Map<Long, List<SegmentVersion>> grouped = new LinkedHashMap<>();
    segments.forEach(
        version -> grouped.computeIfAbsent(version.partition, _ -> new ArrayList<>()).add(version));
    return grouped;
  }

  /** The label of the partition, or subpartition, that all of its live rows belong to. */
  public long partition() {
    return partition;
  }

  public int liveRows() {
    return liveRows;
  }

  public Segment segment() {
    return segment;
  }

  public long id() {
    return segment.id();
  }

  public SegmentUsage usage() {
    return new SegmentUsage(
        id(), segment.rowCount(), segment.rowCount() - liveRows, segment.byteSize());
  }

  public boolean isEmpty() {
    return liveRows == 0;
  }

  public boolean hasDeletes() {
    return deleted.length > 0;
  }

  /** A copy of the deleted positions. */
  public BitSet deleted() {
    return BitSet.valueOf(deleted);
  }

  public boolean isDeleted(int position) {
    return position >>> 6 < deleted.length && (deleted[position >>> 6] >>> position & 1) != 0;
  }

  public List<IndexPart> indexParts() {
    return indexParts;
  }

  public Optional<IndexPart> indexPart(List<Integer> columnIds) {
    for (IndexPart part : indexParts) {
      if (part.columnIds().equals(columnIds)) {
        return Optional.of(part);
      }
    }
    return Optional.empty();
  }

  public SegmentVersion withIndexParts(List<IndexPart> parts) {
    return new SegmentVersion(segment, deleted(), parts, partition);
  }

  public SegmentVersion inPartition(long label) {
    return label == partition ? this : new SegmentVersion(segment, deleted(), indexParts, label);
  }

  /** The segment's, and those of its index parts. */
  public List<SharedFile> files() {
    return Stream.concat(Stream.of(segment.file()), indexParts.stream().map(IndexPart::file))
        .toList();
  }

  public SegmentVersion without(BitSet positions) {
    BitSet all = deleted();
    all.or(positions);
    return new SegmentVersion(segment, all, indexParts, partition);
  }

  /** Lists the live rows of a window by their offsets in it, and returns how many there are. */
  public int listLive(int first, int count, int[] offsets) {
    int live = 0;
    for (int offset = 0; offset < count; offset++) {
      int position = first + offset;
      long word = position >>> 6 < deleted.length ? deleted[position >>> 6] : 0;
      offsets[live] = offset;
      live += (int) (~word >>> position) & 1;
    }
    return live;
  }

  /** Keeps the segment readable until a matching {@link #release}. */
  public void retain() {
    segment.file().retain();
    for (IndexPart part : indexParts) {
      part.file().retain();
    }
  }

  public void release() {
    segment.file().release();
    for (IndexPart part : indexParts) {
      part.file().release();
    }
  }
}
