package dev.phalanx.storage.segment;

import java.util.BitSet;
import java.util.List;

/** A segment without the rows that have been deleted from it. Immutable. */
public final class SegmentVersion {
  private final Segment segment;

  /** One bit per position, without trailing zero words. */
  private final long[] deleted;

  private final int liveRows;

  public SegmentVersion(Segment segment, BitSet deleted) {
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

  public SegmentVersion without(BitSet positions) {
    BitSet all = deleted();
    all.or(positions);
    return new SegmentVersion(segment, all);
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
    segment.retain();
  }

  public void release() {
    segment.release();
  }
}
