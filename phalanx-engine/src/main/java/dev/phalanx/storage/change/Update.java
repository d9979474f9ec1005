package dev.phalanx.storage.change;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.storage.catalog.StoredColumn;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.segment.BirthIds;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Rows to replace, delete or add. Segments are immutable, so a changed row is deleted and inserted
 * again, with the {@linkplain BirthIds birth id} that it had.
 */
public final class Update implements TableChange {
  private static final int ROW_ID = 0;
  private static final int KEEP = 1;
  private static final int FIRST_VALUE = 2;
  private static final ErrorCode UPDATED_TO_NULL = new ErrorCode(1407);
  private static final ErrorCode UNSTABLE_ROWS = new ErrorCode(30926);

  private final TableDefinition table;
  private final Supplier<BirthIds> births;
  private final RowMarks removed = new RowMarks();
  private final RowMarks dropped = new RowMarks();
  private final Insertion added;
  private final LongAdder inputRows = new LongAdder();

  /** Takes the outcome, and retains the new segments that it keeps. */
  public interface Receiver {
    /**
     * Rows are positions by segment id. The dropped ones are the removed ones that nothing
     * replaces.
     */
    void accept(Map<Long, BitSet> removed, Map<Long, BitSet> dropped, List<SegmentVersion> added);
  }

  /** Each writer asks {@code births} once, after the statement has taken its snapshot. */
  public Update(
      TableDefinition table,
      SegmentFiles files,
      Supplier<BirthIds> births,
      Receiver onApply,
      Runnable onClose) {
    this.table = table;
    this.births = births;
    added =
        new Insertion(
            table,
            BirthIds.after(table.columnIds()),
            files,
            segments -> onApply.accept(removed.bySegment(), dropped.bySegment(), segments),
            onClose);
  }

  public static DatabaseException toNull(TableDefinition table, StoredColumn column) {
    return UPDATED_TO_NULL.error(
        "cannot update (\""
            + table.name()
            + "\".\""
            + column.name()
            + "\") to NULL, as it is declared NOT NULL");
  }

  /** Picks from a writer's input the columns of the rows that replace none. For one thread. */
  static UnaryOperator<Batch> newRows(List<Representation> columns) {
    Batch values = Batch.create(columns, 0);
    Batch picked = Batch.create(columns, 0);
    int[] rows = new int[Batch.MAX_ROWS];
    return batch -> {
      boolean[] isNew = batch.column(ROW_ID).nulls();
      long[] keep = batch.column(KEEP).lane(0);
      int count = 0;
      for (int row = 0; row < batch.count(); row++) {
        rows[count] = row;
        count += isNew[row] ? (int) keep[row] : 0;
      }
      for (int column = 0; column < values.width(); column++) {
        values.setColumn(column, batch.column(FIRST_VALUE + column));
      }
      values.setCount(batch.count());
      picked.ensureCapacity(count);
      picked.select(values, rows, count);
      return picked;
    };
  }

  @Override
  public RowWriter open(List<Representation> input, MemoryAccount memory) {
    return new Writer(input.subList(FIRST_VALUE, input.size()), memory);
  }

  @Override
  public long apply() {
    added.apply();
    return inputRows.sum();
  }

  @Override
  public void close() {
    added.close();
  }

  private final class Writer implements RowWriter {
    private final RowMarks.Marker marker;
    private final RowMarks.Marker dropMarker;
    private final RowWriter inserter;
    private final BirthIds birthIds = births.get();

    /** The table's columns, and then the birth ids. */
    private final Batch values;

    private final Batch keptValues;
    private final long[] ids = new long[Batch.MAX_ROWS];
    private final int[] kept = new int[Batch.MAX_ROWS];

    Writer(List<Representation> columns, MemoryAccount memory) {
      marker = removed.new Marker(memory);
      dropMarker = dropped.new Marker(memory);
      List<Representation> layout = new ArrayList<>(columns);
      layout.add(BirthIds.REPRESENTATION);
      inserter = added.open(layout, memory);
      values = Batch.create(layout, 0);
      values.setColumn(columns.size(), Column.create(BirthIds.REPRESENTATION, Batch.MAX_ROWS));
      keptValues = Batch.create(layout, 0);
    }

    @Override
    public void write(Batch batch) {
      int oldRows = removeOldRows(batch.column(ROW_ID), batch.count());
      keepBirthIds(oldRows, batch.column(ROW_ID).nulls(), batch.count());
      int count = listKept(batch.column(KEEP).lane(0), batch.count());
      if (count < batch.count()) {
        markDropped(batch);
      }
      for (int column = 0; column < table.columns().size(); column++) {
        values.setColumn(column, batch.column(FIRST_VALUE + column));
        requireValues(column, batch.column(ROW_ID).nulls(), count);
      }
      values.setCount(batch.count());
      if (count == batch.count()) {
        inserter.write(values);
      } else if (count > 0) {
        keptValues.ensureCapacity(count);
        keptValues.select(values, kept, count);
        inserter.write(keptValues);
      }
      inputRows.add(batch.count());
    }

    @Override
    public boolean endInput() {
      return inserter.endInput();
    }

    @Override
    public void finish() {
      inserter.finish();
      close();
    }

    @Override
    public void close() {
      marker.close();
      dropMarker.close();
      inserter.close();
    }

    /** Leaves their ids in {@link #ids}, and returns how many they are. */
    private int removeOldRows(Column rowIds, int rows) {
      long[] all = rowIds.lane(0);
      boolean[] isNew = rowIds.nulls();
      int count = 0;
      for (int row = 0; row < rows; row++) {
        ids[count] = all[row];
        count += isNew[row] ? 0 : 1;
      }
      if (!marker.mark(ids, count)) {
        throw UNSTABLE_ROWS.error(
            "unable to get a stable set of rows: a row of table "
                + table.name()
                + " would be changed twice; let at most one source row match each row");
      }
      return count;
    }

    private void keepBirthIds(int oldRows, boolean[] isNew, int rows) {
      birthIds.translate(ids, oldRows);
      Column column = values.column(table.columns().size());
      long[] into = column.lane(0);
      for (int row = 0, old = 0; row < rows; row++) {
        into[row] = isNew[row] ? 0 : ids[old++];
      }
      System.arraycopy(isNew, 0, column.nulls(), 0, rows);
    }

    private void markDropped(Batch batch) {
      long[] all = batch.column(ROW_ID).lane(0);
      boolean[] isNew = batch.column(ROW_ID).nulls();
      long[] keep = batch.column(KEEP).lane(0);
      int count = 0;
      for (int row = 0; row < batch.count(); row++) {
        ids[count] = all[row];
        count += isNew[row] || keep[row] != 0 ? 0 : 1;
      }
      dropMarker.mark(ids, count);
    }

    private int listKept(long[] keep, int rows) {
      int count = 0;
      for (int row = 0; row < rows; row++) {
        kept[count] = row;
        count += (int) keep[row];
      }
      return count;
    }

    /** Checks the updated rows. The insertion checks the new ones. */
    private void requireValues(int position, boolean[] isNew, int count) {
      StoredColumn column = table.columns().get(position);
      if (column.nullable() || !values.column(position).nullable()) {
        return;
      }
      boolean[] nulls = values.column(position).nulls();
      for (int i = 0; i < count; i++) {
        if (nulls[kept[i]] && !isNew[kept[i]]) {
          throw toNull(table, column);
        }
      }
    }
  }
}
