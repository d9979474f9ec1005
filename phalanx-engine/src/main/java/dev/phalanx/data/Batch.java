package dev.phalanx.data;

import java.util.List;

/**
 * Some rows, column by column. Batches are dense: rows 0 to {@code count - 1} are all live. One
 * that is pushed to an operator is valid only during that push, and the receiver must not change
 * it.
 */
public final class Batch {
  /** The most rows that one push carries. A lane of that many longs fits the first-level cache. */
  public static final int MAX_ROWS = 1024;

  /** Operators that put batches together stop at about this size, however few the rows. */
  public static final int LARGE_BYTES = 128 << 10;

  private final Column[] columns;
  private int count;

  /** A batch over existing columns. */
  public Batch(Column[] columns) {
    this.columns = columns;
  }

  public static Batch create(List<Representation> representations, int capacity) {
    Column[] columns = new Column[representations.size()];
    for (int index = 0; index < columns.length; index++) {
      columns[index] = Column.create(representations.get(index), capacity);
    }
    return new Batch(columns);
  }

  public int count() {
    return count;
  }

  public void setCount(int count) {
    this.count = count;
  }

  public int width() {
    return columns.length;
  }

  public Column column(int index) {
    return columns[index];
  }

  /** Whether a row has a NULL in one of the first columns. */
  public boolean hasNull(int row, int width) {
    for (int index = 0; index < width; index++) {
      if (columns[index].nulls()[row]) {
        return true;
      }
    }
    return false;
  }

  public void setColumn(int index, Column column) {
    columns[index] = column;
  }

  public void clear() {
    count = 0;
    for (Column column : columns) {
      column.clear();
    }
  }

  /** Appends copies of a run of the source's rows, growing as needed. */
  public void append(Batch source, int from, int rows) {
    ensureCapacity(count + rows);
    for (int index = 0; index < columns.length; index++) {
      columns[index].copy(source.columns[index], from, rows, count);
    }
    count += rows;
  }

  /** Appends copies of the source's chosen rows, growing as needed. */
  public void gather(Batch source, int[] chosen, int rows) {
    ensureCapacity(count + rows);
    for (int index = 0; index < columns.length; index++) {
      columns[index].gather(source.columns[index], chosen, rows, count);
    }
    count += rows;
  }

  /** Becomes the source's chosen rows, and stays valid only as long as the source does. */
  public void select(Batch source, int[] chosen, int rows) {
    for (int index = 0; index < columns.length; index++) {
      columns[index].select(source.columns[index], chosen, rows);
    }
    count = rows;
  }

  /** A new batch of the same rows, which does not depend on this one. */
  public Batch copy(List<Representation> representations) {
    Batch copy = create(representations, count);
    copy.append(this, 0, count);
    return copy;
  }

  /** How many rows make a batch that is not large, if that many rows take that many bytes. */
  public static int rowsPerBatch(long rows, long bytes, int maxRows) {
    return Math.clamp(rows * LARGE_BYTES / Math.max(1, bytes), 1, maxRows);
  }

  public void ensureCapacity(int rows) {
    for (Column column : columns) {
      if (column.capacity() < rows) {
        column.grow(Math.max(rows, 2 * column.capacity()));
      }
    }
  }

  /** The size of the values in a run of rows. */
  public long byteSize(int from, int rows) {
    long total = 0;
    for (Column column : columns) {
      total += column.byteSize(from, rows);
    }
    return total;
  }
}
