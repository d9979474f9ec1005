package dev.phalanx.operator;

import dev.phalanx.data.Batch;
import dev.phalanx.plan.PlanNode;

/** Passes one range of its input's rows, which all come to one worker. */
final class Limit implements Sink {
  private final Sink sink;
  private final Batch part;
  private long toSkip;
  private long toPass;

  private Limit(PlanNode.Limit node, Sink sink) {
    this.sink = sink;
    part = Batch.create(Runner.layout(node.input()), 0);
    toSkip = node.offset();
    toPass = node.count();
  }

  static void run(Runner runner, PlanNode.Limit node, Sink sink) {
    if (node.count() > 0) {
      runner.run(node.input(), new Limit(node, sink));
    }
  }

  @Override
  public boolean push(Batch batch) {
    int skipped = (int) Math.min(toSkip, batch.count());
    int passed = (int) Math.min(toPass, batch.count() - skipped);
    toSkip -= skipped;
    toPass -= passed;
    if (passed == batch.count()) {
      return sink.push(batch) && toPass > 0;
    }
    part.clear();
    part.append(batch, skipped, passed);
    return (passed == 0 || sink.push(part)) && toPass > 0;
  }
}
