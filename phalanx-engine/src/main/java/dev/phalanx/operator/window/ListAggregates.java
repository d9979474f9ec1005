package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.operator.window.tape.BlockCache;
import dev.phalanx.operator.window.tape.Marks;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.window.WindowCall;
import dev.phalanx.plan.window.WindowFunction;

/** LISTAGG. A list has a greatest length, so making it reads only its partition's first values. */
final class ListAggregates implements WindowEvaluator {
  private static final ErrorCode TOO_LONG = new ErrorCode(1489);
  private static final int MAX_BYTES = SqlType.Varchar.MAX_LENGTH;

  /** What Oracle keeps free for the count of the values that were cut off. */
  private static final int COUNT_BYTES = 24;

  private final WindowFunction.Listing function;
  private final Runs partitions;
  private final Marks present;
  private final BlockCache<Batch> values;
  private final int column;
  private final Text separator;
  private final Text value = new Text();
  private final TextColumn results;
  private final byte[] list = new byte[MAX_BYTES];
  private int length;

  /** The argument is held as bytes. */
  ListAggregates(
      SortedRows rows,
      WindowCall<PlanExpression> call,
      WindowFunction.Listing function,
      int column) {
    PlanExpression argument = call.arguments().getFirst();
    this.function = function;
    this.column = column;
    partitions = rows.runs(call.partitionKeys());
    present = rows.values(argument);
    values = new BlockCache<>(rows.tape(), () -> rows.tape().reader(argument));
    separator = Text.of(function.separator());
    results = new TextColumn(true, rows.maxRows());
  }

  @Override
  public void evaluate(TapeBlock block, Batch output) {
    long[] starts = partitions.starts(block);
    long[] ends = partitions.ends(block);
    results.clear();
    for (int row = 0; row < block.count(); row++) {
      if (starts[row] == block.first() + row) {
        write(row, starts[row], ends[row]);
      } else {
        results.setNull(row);
      }
    }
    output.setColumn(column, results);
  }

  private void write(int row, long start, long end) {
    makeList(present.countBefore(start), present.countBefore(end));
    if (length == 0) {
      results.setNull(row);
    } else {
      results.nulls()[row] = false;
      results.set(row, list, 0, length);
    }
  }

  /** Lists the values with these numbers. */
  private void makeList(long first, long end) {
    if (listWithin(MAX_BYTES, first, end) == end) {
      return;
    }
    WindowFunction.Truncation truncation =
        function.truncation().orElseThrow(ListAggregates::tooLong);
    Text indicator = Text.of(truncation.indicator());
    int room =
        MAX_BYTES
            - separator.length()
            - indicator.length()
            - (truncation.withCount() ? COUNT_BYTES : 0);
    if (room < 0) {
      throw tooLong();
    }
    long omitted = end - listWithin(room, first, end);
    if (length > 0) {
      append(separator);
    }
    append(indicator);
    if (truncation.withCount()) {
      append(Text.of("(" + omitted + ")"));
    }
  }

  /** Returns the number of the first value that there was no room for. */
  private long listWithin(int room, long first, long end) {
    length = 0;
    for (long number = first; number < end; number++) {
      long position = present.position(number);
      BlockCache.Entry<Batch> entry = values.at(position);
      ((TextColumn) entry.content().column(0)).get(entry.row(position), value);
      if (length + (number > first ? separator.length() : 0) + value.length() > room) {
        return number;
      }
      if (number > first) {
        append(separator);
      }
      append(value);
    }
    return end;
  }

  private void append(Text text) {
    System.arraycopy(text.bytes(), text.start(), list, length, text.length());
    length += text.length();
  }

  private static DatabaseException tooLong() {
    return TOO_LONG.error(
        "result of string concatenation is too long: LISTAGG exceeds "
            + MAX_BYTES
            + " bytes; add ON OVERFLOW TRUNCATE");
  }
}
