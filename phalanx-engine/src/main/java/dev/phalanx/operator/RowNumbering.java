package dev.phalanx.operator;

import dev.phalanx.data.Batch;
import dev.phalanx.data.LongColumn;
import dev.phalanx.data.Selection;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.key.KeyEquality;
import dev.phalanx.plan.PlanNode;

/** Numbers rows in the order of their arrival, from 1 again whenever the partition changes. */
final class RowNumbering implements Sink {
  private final Sink sink;
  private final KeyColumns partition;
  private final Batch previous;
  private final Batch output;
  private final LongColumn numbers;
  private final int[] identity = Selection.identity();
  private final boolean[] changed;
  private long number;

  RowNumbering(PlanNode.NumberRows node, int batchSize, Sink sink) {
    this.sink = sink;
    partition = new KeyColumns(node.partition(), Runner.layout(node.input()));
    previous = Batch.create(partition.layout(), batchSize + 1);
    output = Batch.create(Runner.layout(node), 0);
    numbers = new LongColumn(false, batchSize);
    changed = new boolean[batchSize];
  }

  @Override
  public boolean push(Batch batch) {
    int count = batch.count();
    Batch keys = partition.of(batch);
    // Row i of the previous keys is the key of row i - 1. The very first row stands before itself.
    if (number == 0) {
      previous.append(keys, 0, 1);
    }
    previous.append(keys, 0, count - 1);
    KeyEquality.findDifferences(
        partition.layout(), keys, identity, previous, identity, count, changed);
    previous.clear();
    previous.append(keys, count - 1, 1);

    long[] values = numbers.values();
    for (int row = 0; row < count; row++) {
      number = changed[row] ? 1 : number + 1;
      values[row] = number;
    }
    for (int column = 0; column < batch.width(); column++) {
      output.setColumn(column, batch.column(column));
    }
    output.setColumn(batch.width(), numbers);
    output.setCount(count);
    return sink.push(output);
  }
}
