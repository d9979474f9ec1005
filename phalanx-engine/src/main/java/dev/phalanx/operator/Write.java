package dev.phalanx.operator;

import dev.phalanx.data.Batch;
import dev.phalanx.data.value.Values;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.storage.change.RowWriter;
import java.math.BigDecimal;

/**
 * Hands rows to the statement's write target, and then emits how many there were. Where the writer
 * asks for it, workers meet at a barrier between their last rows and finishing.
 */
final class Write {
  private long rows;

  private Write() {}

  static void run(Runner runner, PlanNode.Write node, Sink sink) {
    Write write = new Write();
    try (RowWriter writer =
        runner.instance().writeTarget().open(Runner.layout(node.input()), runner.memory())) {
      runner.consume(
          node.input(),
          batch -> {
            writer.write(batch);
            write.rows += batch.count();
          });
      if (writer.endInput()) {
        runner.worker().barrier(() -> {});
      }
      writer.finish();
    }
    Batch total = Batch.create(Runner.layout(node), 1);
    Values.write(
        total.column(0),
        0,
        node.output().getFirst().representation(),
        BigDecimal.valueOf(write.rows));
    total.setCount(1);
    runner.emit(total, sink);
  }
}
