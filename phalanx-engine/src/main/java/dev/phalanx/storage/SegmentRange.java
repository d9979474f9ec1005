package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.storage.segment.Segment;
import dev.phalanx.storage.segment.SegmentVersion;
import dev.phalanx.storage.source.ColumnBound;
import dev.phalanx.storage.source.Granule;
import java.util.ArrayList;
import java.util.List;

/** A table's granule: rows {@code from} to {@code to - 1} of one row group. */
record SegmentRange(SegmentVersion version, int group, int from, int to) implements Granule {
  /** Enough that servers finish together, although granules differ in cost. */
  private static final int GRANULES_PER_SERVER = 13;

  static List<Granule> divide(
      Table table, List<SegmentVersion> segments, int servers, List<ColumnBound> bounds) {
    List<SegmentRange> groups = groups(table, segments, bounds);
    long size = granuleRows(rowsOf(groups), servers);
    List<Granule> granules = new ArrayList<>();
    for (SegmentRange group : groups) {
      for (long from = 0; from < group.to; from += size) {
        granules.add(
            new SegmentRange(
                group.version, group.group, (int) from, (int) Math.min(group.to, from + size)));
      }
    }
    return granules;
  }

  static double shareLeftBy(List<ColumnBound> bounds, Table table) {
    return (double) rowsOf(groups(table, table.segments(), bounds))
        / Math.max(1, rowsOf(groups(table, table.segments(), List.of())));
  }

  boolean mayHold(Table table, List<ColumnBound> bounds) {
    return mayMatch(table, version.segment(), group, bounds);
  }

  /** The whole row groups that their zone maps do not rule out. */
  private static List<SegmentRange> groups(
      Table table, List<SegmentVersion> segments, List<ColumnBound> bounds) {
    List<SegmentRange> groups = new ArrayList<>();
    for (SegmentVersion version : segments) {
      Segment segment = version.segment();
      for (int group = 0; group < segment.groupCount(); group++) {
        if (mayMatch(table, segment, group, bounds)) {
          groups.add(new SegmentRange(version, group, 0, segment.groupRows(group)));
        }
      }
    }
    return groups;
  }

  private static long rowsOf(List<SegmentRange> groups) {
    long rows = 0;
    for (SegmentRange group : groups) {
      rows += group.to;
    }
    return rows;
  }

  /** Whole batches, unless that would leave a server with nothing. */
  private static long granuleRows(long rows, int servers) {
    if (servers == 1) {
      return rows;
    }
    long batches = Math.max(1, rows / servers / GRANULES_PER_SERVER / Batch.MAX_ROWS);
    return Math.clamp(rows / servers, 1, batches * Batch.MAX_ROWS);
  }

  private static boolean mayMatch(
      Table table, Segment segment, int group, List<ColumnBound> bounds) {
    for (ColumnBound bound : bounds) {
      if (!Table.isStored(bound.column())) {
        continue;
      }
      Representation representation = table.statistics(bound.column()).representation();
      if (!table
          .columnIn(segment, bound.column())
          .mayHold(group, representation, bound.span().min(), bound.span().max())) {
        return false;
      }
    }
    return true;
  }
}
