package dev.phalanx.storage.segment;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A segment without the rows that have been deleted from it, and its index parts. Immutable. */
public final class SegmentVersion {
  private final Segment segment;

  /** One bit per position, without trailing zero words. */
  private final long[] deleted;

  private final int liveRows;
  private final List<IndexPart> indexParts;

  public SegmentVersion(Segment segment, BitSet deleted) {
    this(segment, deleted, List.of());
  }

  private SegmentVersion(Segment segment, BitSet deleted, List<IndexPart> indexParts) {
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
        id(),
        segment.rowCount(),
        segment.rowCount() - liveRows,
        segment.byteSize(),
        segment.isInline());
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
    return new SegmentVersion(segment, deleted(), parts);
  }

  /** The segment's, and those of its index parts. */
  public List<SharedFile> files() {
    return Stream.concat(Stream.of(segment.file()), indexParts.stream().map(IndexPart::file))
        .toList();
  }

  public SegmentVersion without(BitSet positions) {
    BitSet all = deleted();
    all.or(positions);
    return new SegmentVersion(segment, all, indexParts);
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
