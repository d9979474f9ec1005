package dev.phalanx.operator;

import dev.phalanx.codegen.Loop;
import dev.phalanx.codegen.Loops;
import dev.phalanx.data.Batch;
import dev.phalanx.plan.PlanNode;

/**
 * Tests a condition on ROWNUM, which advances only when a row passes. Whether one row passes thus
 * depends on the one before, and they are tested one at a time.
 */
final class PassingRows implements Sink {
  private final Sink sink;
  private final Loop.Filter condition;
  private final Batch single;
  private final Batch output;
  private final int[] kept;
  private final int[] passed = new int[1];
  private final long[] numbers;
  private long next;

  PassingRows(Runner runner, PlanNode.NumberPassing node, Sink sink) {
    this.sink = sink;
    condition = Loops.filter(node.condition()).instantiate(runner.context());
    single = Batch.create(Runner.layout(node), 1);
    single.setCount(1);
    output = Batch.create(Runner.layout(node), runner.batchSize());
    kept = new int[runner.batchSize()];
    numbers = new long[runner.batchSize()];
  }

  @Override
  public boolean push(Batch batch) {
    int last = batch.width() - 1;
    long[] positions = batch.column(last).lane(0);
    int count = 0;
    for (int row = 0; row < batch.count(); row++) {
      next = positions[row] == 1 ? 1 : next;
      for (int column = 0; column < last; column++) {
        single.column(column).slice(batch.column(column), row, 1);
      }
      single.column(last).lane(0)[0] = next;
      if (condition.select(single, passed) > 0) {
        kept[count] = row;
        numbers[count++] = next++;
      }
    }
    output.select(batch, kept, count);
    System.arraycopy(numbers, 0, output.column(last).lane(0), 0, count);
    return count == 0 || sink.push(output);
  }
}
