package dev.phalanx.storage.encoding;

import dev.phalanx.data.KeyHash;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts distinct {@link KeyHash} values, mergeably. A hash is reduced to a mark: its first 26 bits
 * and a rank, one more than the number of leading zeros in the rest. A few marks are kept as a set,
 * whose size is all but exact. More go to the 2^14 registers of a HyperLogLog, with a standard
 * error of 0.8%.
 */
public final class DistinctSketch {
  private static final int INDEX_BITS = 14;
  private static final int REGISTERS = 1 << INDEX_BITS;
  private static final int RANK_BITS = 6;
  private static final int RANK_MASK = (1 << RANK_BITS) - 1;
  private static final int PREFIX_BITS = Integer.SIZE - RANK_BITS;
  private static final int MAX_MARKS = 2048;

  /** Open addressing; no mark is zero. */
  private int[] marks = new int[4];

  private int markCount;
  private byte @Nullable [] registers;

  public void add(long hash) {
    int rank = Long.numberOfLeadingZeros(hash << PREFIX_BITS | 1L << (PREFIX_BITS - 1)) + 1;
    addMark(((int) (hash >>> Integer.SIZE) & ~RANK_MASK) | rank);
  }

  /** Adds a sketch that {@link #write} stored. */
  public void merge(MemorySegment stored) {
    int count = ByteSource.copyOf(stored.asSlice(0, Integer.BYTES)).nextInt();
    long[] values = new long[count];
    new Unpacker().read(PackedRun.at(stored, Integer.BYTES, count), 0, count, values);
    if (count < REGISTERS) {
      for (long mark : values) {
        addMark((int) mark);
      }
      return;
    }
    byte[] ranks = useRegisters();
    for (int index = 0; index < REGISTERS; index++) {
      ranks[index] = (byte) Math.max(ranks[index], values[index]);
    }
  }

  /** A count, then a packed run of the marks or of all registers. The sketch must not be empty. */
  public void write(ByteSink sink) {
    byte[] ranks = registers;
    long[] values = new long[ranks == null ? markCount : REGISTERS];
    if (ranks == null) {
      int count = 0;
      for (int mark : marks) {
        if (mark != 0) {
          values[count++] = mark;
        }
      }
    } else {
      Arrays.setAll(values, index -> ranks[index]);
    }
    sink.putInt(values.length);
    PackedRun.write(values, values.length, sink);
  }

  /** By Ertl's estimator, which needs no table of biases. */
  public double estimate() {
    if (registers == null) {
      return markCount;
    }
    int empty = 0;
    double sum = 0;
    for (byte rank : registers) {
      if (rank == 0) {
        empty++;
      } else {
        sum += 1.0 / (1L << rank);
      }
    }
    sum += REGISTERS * sigma((double) empty / REGISTERS);
    return (double) REGISTERS * REGISTERS / (2 * Math.log(2) * sum);
  }

  public boolean isEmpty() {
    return registers == null && markCount == 0;
  }

  public long byteSize() {
    return (long) marks.length * Integer.BYTES + (registers == null ? 0 : REGISTERS);
  }

  private static double sigma(double emptyShare) {
    double sum = emptyShare;
    double weight = 1;
    for (double power = emptyShare * emptyShare; power > 1e-30; power *= power) {
      sum += power * weight;
      weight *= 2;
    }
    return sum;
  }

  private void addMark(int mark) {
    if (registers == null) {
      addToSet(mark);
      return;
    }
    int index = mark >>> (Integer.SIZE - INDEX_BITS);
    if (registers[index] < (mark & RANK_MASK)) {
      registers[index] = (byte) (mark & RANK_MASK);
    }
  }

  private void addToSet(int mark) {
    int slot = (mark >>> RANK_BITS) & (marks.length - 1);
    for (; marks[slot] != 0; slot = (slot + 1) & (marks.length - 1)) {
      if (marks[slot] == mark) {
        return;
      }
    }
    marks[slot] = mark;
    if (++markCount > MAX_MARKS) {
      useRegisters();
    } else if (2 * markCount > marks.length) {
      moveMarks(2 * marks.length);
    }
  }

  private byte[] useRegisters() {
    if (registers != null) {
      return registers;
    }
    byte[] ranks = new byte[REGISTERS];
    registers = ranks;
    moveMarks(0);
    return ranks;
  }

  private void moveMarks(int capacity) {
    int[] old = marks;
    marks = new int[capacity];
    markCount = 0;
    for (int mark : old) {
      if (mark != 0) {
        addMark(mark);
      }
    }
  }
}
