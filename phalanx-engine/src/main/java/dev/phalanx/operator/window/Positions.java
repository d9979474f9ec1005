package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;
import dev.phalanx.data.LongColumn;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.window.WindowCall;
import dev.phalanx.plan.window.WindowFunction;
import java.util.Arrays;

/** The functions that follow from positions alone: rankings, NTILE, and the size of a frame. */
final class Positions implements WindowEvaluator {
  private final int column;
  private final LongColumn results;
  private final Formula formula;

  private interface Formula {
    void compute(TapeBlock block, long[] results);
  }

  private Positions(SortedRows rows, int column, Formula formula) {
    this.column = column;
    this.formula = formula;
    results = new LongColumn(false, rows.maxRows());
  }

  static WindowEvaluator ranking(
      SortedRows rows,
      WindowCall<PlanExpression> call,
      WindowFunction.Ranking ranking,
      int column) {
    Runs partitions = rows.runs(call.partitionKeys());
    return new Positions(
        rows,
        column,
        switch (ranking) {
          case ROW_NUMBER -> rowNumber(partitions);
          case RANK -> rank(partitions, rows.runs(call.peerKeys()));
          case DENSE_RANK -> denseRank(partitions, rows.runs(call.peerKeys()));
        });
  }

  /** The rows that do not divide evenly go to the first buckets, one to each. */
  static WindowEvaluator tile(SortedRows rows, WindowCall<PlanExpression> call, int column) {
    Runs partitions = rows.runs(call.partitionKeys());
    Counts counts = new Counts(rows.tape(), call.arguments().getFirst(), 1);
    return new Positions(
        rows,
        column,
        (block, results) -> {
          long[] starts = partitions.starts(block);
          long[] ends = partitions.ends(block);
          long[] buckets = counts.of(block);
          for (int row = 0; row < block.count(); row++) {
            long index = block.first() + row - starts[row];
            long size = (ends[row] - starts[row]) / buckets[row];
            long larger = ends[row] - starts[row] - size * buckets[row];
            results[row] =
                1 + (index < larger * (size + 1) ? index / (size + 1) : (index - larger) / size);
          }
        });
  }

  static WindowEvaluator frameSize(SortedRows rows, WindowCall<PlanExpression> call, int column) {
    Frames frames = rows.frames(call);
    return new Positions(
        rows,
        column,
        (block, results) -> {
          Arrays.fill(results, 0);
          for (Frames.Stretch stretch : frames.of(block)) {
            for (int row = 0; row < block.count(); row++) {
              results[row] += stretch.ends()[row] - stretch.starts()[row];
            }
          }
        });
  }

  @Override
  public void evaluate(TapeBlock block, Batch output) {
    formula.compute(block, results.values());
    output.setColumn(column, results);
  }

  private static Formula rowNumber(Runs partitions) {
    return (block, results) -> {
      long[] starts = partitions.starts(block);
      for (int row = 0; row < block.count(); row++) {
        results[row] = block.first() + row - starts[row] + 1;
      }
    };
  }

  private static Formula rank(Runs partitions, Runs peers) {
    return (block, results) -> {
      long[] starts = partitions.starts(block);
      long[] peerStarts = peers.starts(block);
      for (int row = 0; row < block.count(); row++) {
        results[row] = peerStarts[row] - starts[row] + 1;
      }
    };
  }

  private static Formula denseRank(Runs partitions, Runs peers) {
    return (block, results) -> {
      long[] starts = partitions.starts(block);
      long[] numbers = peers.numbers(block);
      long firstNumber = peers.marks().countBefore(starts[0]);
      for (int row = 0; row < block.count(); row++) {
        firstNumber = starts[row] == block.first() + row ? numbers[row] : firstNumber;
        results[row] = numbers[row] - firstNumber + 1;
      }
    };
  }
}
