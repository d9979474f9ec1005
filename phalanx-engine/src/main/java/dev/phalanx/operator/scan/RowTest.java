package dev.phalanx.operator.scan;

import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import java.util.List;
import java.util.stream.IntStream;

/** One filter of a scan on one worker, and how well it has been doing. */
final class RowTest {
  /** A join filter that passes more than this is cheaper left to its join. */
  private static final double USEFUL_PASS_RATE = 0.7;

  /** Decoding a text and looking at it costs about as much as this many numbers. */
  private static final int TEXT_COST = 12;

  private final RowFilter filter;
  private final int cost;
  private double tested;
  private double passed;

  /** The cost is in units of about half a nanosecond per row. */
  RowTest(RowFilter filter, int cost) {
    this.filter = filter;
    this.cost = cost;
  }

  /** The cost of decoding columns and looking at them. */
  static int costOf(IntStream columns, List<Field> fields) {
    return 1
        + columns
            .map(column ->
                fields.get(column).representation() instanceof Representation.Bytes ? TEXT_COST : 1)
            .sum();
  }

  void apply(Window window) {
    tested += window.rows().count();
    filter.apply(window);
    passed += window.rows().count();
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
