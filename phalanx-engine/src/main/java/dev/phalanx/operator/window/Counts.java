package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Representation;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.operator.window.tape.Tape;
import dev.phalanx.plan.PlanExpression;
import java.util.function.UnaryOperator;

/** An argument that counts rows or buckets, as a long for each row of a block. */
final class Counts {

  private final UnaryOperator<Batch> projection;
  private final Representation representation;
  private final long least;
  private final long[] counts;
  private final Decimal decimal = new Decimal();

  /** Fractions are dropped. It is an error if a count is NULL, or below the least. */
  Counts(Tape tape, PlanExpression argument, long least) {
    projection = tape.project(argument);
    representation = argument.representation();
    this.least = least;
    counts = new long[tape.runner().batchSize()];
  }

  /** The counts, none so large that adding it to a position overflows. */
  long[] of(TapeBlock block) {
    Column column = projection.apply(block.rows()).column(0);
    int count = block.count();
    if (representation instanceof Representation.Fixed fixed && fixed.scale() == 0) {
      System.arraycopy(column.lane(0), 0, counts, 0, count);
    } else {
      truncate(column, count);
    }
    boolean[] nulls = column.nulls();
    for (int row = 0; row < count; row++) {
      if (nulls[row] || counts[row] < least) {
        throw ErrorCode.ARGUMENT_OUT_OF_RANGE.error(
            "argument is out of range: an offset or count of an analytic function is "
                + (nulls[row] ? "NULL" : "too small"));
      }
    }
    return counts;
  }

  private void truncate(Column column, int count) {
    for (int row = 0; row < count; row++) {
      if (representation instanceof Representation.Fixed fixed) {
        decimal.setFixed(column.lane(0)[row], fixed.scale());
      } else {
        ((DecimalColumn) column).get(row, decimal);
      }
      int whole = decimal.toSaturatedInt();
      counts[row] = whole == Integer.MAX_VALUE ? Representation.Fixed.LIMIT : whole;
    }
  }
}
