package dev.phalanx.codegen;

import dev.phalanx.data.Batch;
import dev.phalanx.data.TextColumn;

/** What every generated class inherits. An instance serves one operator on one server. */
@SuppressWarnings("NullAway.Init")
public abstract class Loop {
  /** Literals, and slots and helper objects, by the position of their step. */
  long[] longs;

  Object[] objects;

  /** The NULL flag of the outlined method that returned last. */
  int returnedNull;

  Loop() {}

  /** Finds the rows that satisfy a condition. */
  public abstract static class Filter extends Loop {
    /** Writes their positions in ascending order, and returns how many there are. */
    public abstract int select(Batch input, int[] positions);
  }

  /** Computes columns. */
  abstract static class Writer extends Loop {
    abstract void write(Batch input, Batch output);
  }

  /** Adds rows to the states of their groups. */
  public abstract static class Updater extends Loop {
    /**
     * Updates the states.
     *
     * @param offsets for each row, where its group's words start in {@code states}
     * @param heap holds the bytes that states point to
     */
    public abstract void update(Batch input, int[] offsets, long[] states, TextColumn heap);
  }
}
