package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.operator.window.tape.BlockCache;
import dev.phalanx.operator.window.tape.Marks;
import dev.phalanx.operator.window.tape.Tape;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.window.WindowCall;
import dev.phalanx.plan.window.WindowFunction;
import org.jspecify.annotations.Nullable;

/** Fetches a value from another row of the frame: LAG, LEAD, FIRST_, LAST_ and NTH_VALUE. */
final class NthValues implements WindowEvaluator {
  private static final long NONE = -1;

  private final Frames frames;
  private final Counts counts;
  private final boolean fromLast;
  private final int column;
  private final BlockCache<Batch> values;

  /** The rows that count, if not all do. */
  private final @Nullable Marks counted;

  private final long[] positions;
  private final int[] chosen;
  private final Column results;

  NthValues(
      SortedRows rows,
      WindowCall<PlanExpression> call,
      WindowFunction.NthValue function,
      int column) {
    Tape tape = rows.tape();
    PlanExpression value = call.arguments().getFirst();
    frames = rows.frames(call);
    counts = new Counts(tape, call.arguments().getLast(), 1);
    fromLast = function.fromLast();
    this.column = column;
    values = new BlockCache<>(tape, () -> tape.reader(value));
    counted =
        function.ignoresNulls() && value.representation().nullable() ? rows.values(value) : null;
    positions = new long[rows.maxRows()];
    chosen = new int[rows.maxRows()];
    results = Column.create(value.representation().withNullable(true), rows.maxRows());
  }

  @Override
  public void evaluate(TapeBlock block, Batch output) {
    Frames.Stretch[] stretches = frames.of(block);
    long[] wanted = counts.of(block);
    for (int row = 0; row < block.count(); row++) {
      positions[row] = locate(stretches, row, wanted[row]);
    }
    results.clear();
    for (int row = 0; row < block.count(); ) {
      row += fetch(row, block.count());
    }
    output.setColumn(column, results);
  }

  private long locate(Frames.Stretch[] stretches, int row, long wanted) {
    long remaining = wanted;
    for (int index = 0; index < stretches.length; index++) {
      Frames.Stretch stretch = stretches[fromLast ? stretches.length - 1 - index : index];
      long start = number(stretch.starts()[row]);
      long end = number(stretch.ends()[row]);
      if (remaining <= end - start) {
        long found = fromLast ? end - remaining : start + remaining - 1;
        return counted == null ? found : counted.position(found);
      }
      remaining -= end - start;
    }
    return NONE;
  }

  /** How many rows that count are before the position. */
  private long number(long position) {
    return counted == null ? position : counted.countBefore(position);
  }

  /** Fetches the values of as many rows as find them in one block, and returns how many that is. */
  private int fetch(int from, int end) {
    if (positions[from] == NONE) {
      results.setNull(from);
      return 1;
    }
    BlockCache.Entry<Batch> entry = values.at(positions[from]);
    int count = 0;
    for (; from + count < end && entry.holds(positions[from + count]); count++) {
      chosen[count] = entry.row(positions[from + count]);
    }
    results.gather(entry.content().column(0), chosen, count, from);
    return count;
  }
}
