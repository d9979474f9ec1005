package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.storage.segment.BirthIds;
import dev.phalanx.storage.segment.RowIds;
import dev.phalanx.storage.segment.SegmentColumn;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Finds where the rows with given {@link BirthIds} are now. One that has never moved is where its
 * id says. The others are searched for among the copies, in the row groups that zone maps leave.
 */
public final class RowLocator {
  private final Table table;
  private final LongStream.Builder found = LongStream.builder();

  private RowLocator(Table table) {
    this.table = table;
  }

  /** The row ids of those that the table has, each once and in no order. */
  public static long[] locate(Table table, LongStream birthIds) {
    RowLocator locator = new RowLocator(table);
    long[] moved = locator.takeUnmoved(birthIds.sorted().distinct().toArray());
    if (moved.length > 0) {
      table.segments().forEach(version -> locator.search(version, moved));
    }
    return locator.found.build().toArray();
  }

  /** Returns the others. A ROWID made up of a copy's present place is nobody's. */
  private long[] takeUnmoved(long[] wanted) {
    BirthIds births = table.birthIds();
    long[] occupant = new long[1];
    LongStream.Builder others = LongStream.builder();
    for (long id : wanted) {
      boolean isThere = isLive(id);
      if (isThere) {
        occupant[0] = id;
        births.translate(occupant, 1);
        isThere = occupant[0] == id;
      }
      (isThere ? found : others).add(id);
    }
    return others.build().toArray();
  }

  private boolean isLive(long rowId) {
    SegmentVersion version = table.segment(RowIds.segment(rowId));
    return version != null
        && RowIds.position(rowId) < version.segment().rowCount()
        && !version.isDeleted(RowIds.position(rowId));
  }

  private void search(SegmentVersion version, long[] wanted) {
    Optional<SegmentColumn> stored = version.segment().birthIds();
    for (int group = 0; stored.isPresent() && group < version.segment().groupCount(); group++) {
      if (stored
          .get()
          .mayHold(group, BirthIds.REPRESENTATION, wanted[0], wanted[wanted.length - 1])) {
        search(new SegmentRange(version, group, 0, version.segment().groupRows(group)), wanted);
      }
    }
  }

  private void search(SegmentRange rows, long[] wanted) {
    TableReader reader = new TableReader(table);
    Selection live = new Selection();
    Column births = Column.create(BirthIds.REPRESENTATION, Batch.MAX_ROWS);
    long window = RowIds.of(rows.version().id(), rows.version().segment().groupStart(rows.group()));
    for (reader.start(rows); reader.next(Batch.MAX_ROWS, live); window += Batch.MAX_ROWS) {
      reader.read(Table.BIRTH_ID, live, births);
      long[] ids = births.lane(0);
      for (int row = 0; row < live.count(); row++) {
        if (Arrays.binarySearch(wanted, ids[row]) >= 0) {
          found.add(window + live.rows()[row]);
        }
      }
    }
  }
}
