package dev.phalanx.operator.scan;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import java.util.BitSet;
import java.util.List;

/** One filter of a scan on one worker, and how well it has been doing. */
final class RowTest {
  /** A join filter that passes more than this is cheaper left to its join. */
  private static final double USEFUL_PASS_RATE = 0.7;

  /** Decoding a text and looking at it costs about as much as this many numbers. */
  private static final int TEXT_COST = 12;

  /** Writes the positions of the rows that pass, and returns their number. */
  interface Kernel {
    int select(Batch rows, int[] passed);
  }

  private final Kernel kernel;
  private final int[] columns;
  private final int cost;
  private double tested;
  private double passed;

  RowTest(Kernel kernel, BitSet columns, List<Field> fields) {
    this.kernel = kernel;
    this.columns = columns.stream().toArray();
    cost =
        1
            + columns.stream()
                .map(column ->
                    fields.get(column).representation() instanceof Representation.Bytes
                        ? TEXT_COST
                        : 1)
                .sum();
  }

  int[] columns() {
    return columns;
  }

  int select(Batch rows, int[] positions) {
    int count = kernel.select(rows, positions);
    tested += rows.count();
    passed += count;
    return count;
  }

  /** The share of rows removed per unit of work. Tests are best run in descending order of it. */
  double merit() {
    return (1 - passRate()) / cost;
  }

  boolean isUseful() {
    return passRate() < USEFUL_PASS_RATE;
  }

  /** Lets old observations fade, so that the rate follows data that changes along the table. */
  void age() {
    tested /= 2;
    passed /= 2;
  }

  private double passRate() {
    return passed / (tested + 1);
  }
}
