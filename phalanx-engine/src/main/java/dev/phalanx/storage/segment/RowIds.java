package dev.phalanx.storage.segment;

import dev.phalanx.data.Representation;
import java.util.List;

/** A row's id is its segment's id followed by its position there. */
public final class RowIds {
  private static final int POSITION_BITS = 22;

  private RowIds() {}

  public static long of(long segment, int position) {
    return segment << POSITION_BITS | position;
  }

  public static long segment(long rowId) {
    return rowId >>> POSITION_BITS;
  }

  public static int position(long rowId) {
    return (int) rowId & ((1 << POSITION_BITS) - 1);
  }

  public static Representation.Fixed range(List<SegmentVersion> segments) {
    long min = segments.stream().mapToLong(version -> of(version.id(), 0)).min().orElse(0);
    long max =
        segments.stream()
            .mapToLong(version -> of(version.id(), version.segment().rowCount() - 1))
            .max()
            .orElse(0);
    return new Representation.Fixed(0, min, max, 1, false);
  }
}
