package dev.phalanx.data;

import java.util.Arrays;

/**
 * The values of one column for the rows of a {@link Batch}, in parallel arrays called lanes. Loops
 * fetch the arrays once per batch and index them directly.
 *
 * <p>A NULL row holds zero in every lane, and every writer keeps it so. Kernels can then copy, hash
 * and compare lanes without branching on NULL.
 */
public abstract sealed class Column permits LongColumn, DecimalColumn, TextColumn {
  private final boolean nullable;
  private final long[][] lanes;
  private boolean[] nulls;

  Column(int laneCount, boolean nullable, int capacity) {
    this.nullable = nullable;
    lanes = new long[laneCount][capacity];
    nulls = new boolean[capacity];
  }

  public static Column create(Representation representation, int capacity) {
    boolean nullable = representation.nullable();
    return switch (representation) {
      case Representation.Fixed _, Representation.Floating _, Representation.Coded _ ->
          new LongColumn(nullable, capacity);
      case Representation.Wide _ -> new DecimalColumn(nullable, capacity);
      case Representation.Bytes _ -> new TextColumn(nullable, capacity);
    };
  }

  /** If false, {@link #nulls} is all false and nobody need read or write it. */
  public final boolean nullable() {
    return nullable;
  }

  public final boolean[] nulls() {
    return nulls;
  }

  public final int laneCount() {
    return lanes.length;
  }

  public final long[] lane(int index) {
    return lanes[index];
  }

  public final int capacity() {
    return nulls.length;
  }

  public final void setNull(int row) {
    nulls[row] = true;
    for (long[] lane : lanes) {
      lane[row] = 0;
    }
  }

  public final void setNulls(int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      nulls[rows[i]] = true;
    }
    for (long[] lane : lanes) {
      for (int i = 0; i < count; i++) {
        lane[rows[i]] = 0;
      }
    }
  }

  /** Clears the flags of the rows that are NULL. */
  public final void unflagNulls(int count, byte[] flags) {
    for (int row = 0; nullable && row < count; row++) {
      flags[row] &= (byte) (nulls[row] ? 0 : 1);
    }
  }

  /** Makes room for this many rows, keeping the values. Arrays fetched earlier become stale. */
  public final void grow(int capacity) {
    nulls = Arrays.copyOf(nulls, capacity);
    Arrays.setAll(lanes, index -> Arrays.copyOf(lanes[index], capacity));
  }

  /** Call before writing the column anew. */
  public void clear() {}

  /** Copies a run of rows to {@code at} onward. The copy does not depend on the source. */
  public void copy(Column source, int from, int count, int at) {
    copyLanes(source, from, count, at);
  }

  /** Copies one row. The copy does not depend on the source. */
  public void copyRow(Column source, int row, int at) {
    for (int index = 0; index < lanes.length; index++) {
      lanes[index][at] = source.lanes[index][row];
    }
    nulls[at] = source.nulls[row];
  }

  /** Becomes a run of the source's rows, and stays valid only as long as the source does. */
  public void slice(Column source, int from, int count) {
    copyLanes(source, from, count, 0);
  }

  private void copyLanes(Column source, int from, int count, int at) {
    for (int index = 0; index < lanes.length; index++) {
      System.arraycopy(source.lanes[index], from, lanes[index], at, count);
    }
    if (nullable) {
      System.arraycopy(source.nulls, from, nulls, at, count);
    }
  }

  /** Copies the chosen rows to {@code at} onward. The copy does not depend on the source. */
  public void gather(Column source, int[] rows, int count, int at) {
    gatherLanes(source, rows, count, at);
  }

  /** Becomes the chosen rows of the source, and stays valid only as long as the source does. */
  public void select(Column source, int[] rows, int count) {
    gatherLanes(source, rows, count, 0);
  }

  /** The size of the values in a run of rows, as queues and work areas count it. */
  public long byteSize(int from, int count) {
    return (long) count * (lanes.length * Long.BYTES + (nullable ? 1 : 0));
  }

  private void gatherLanes(Column source, int[] rows, int count, int at) {
    for (int index = 0; index < lanes.length; index++) {
      long[] from = source.lanes[index];
      long[] to = lanes[index];
      for (int i = 0; i < count; i++) {
        to[at + i] = from[rows[i]];
      }
    }
    if (nullable) {
      boolean[] from = source.nulls;
      boolean[] to = nulls;
      for (int i = 0; i < count; i++) {
        to[at + i] = from[rows[i]];
      }
    }
  }
}
