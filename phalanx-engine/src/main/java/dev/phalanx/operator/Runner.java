package dev.phalanx.operator;

import dev.phalanx.data.Batch;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.operator.group.Grouping;
import dev.phalanx.operator.join.HashJoin;
import dev.phalanx.operator.scan.Scan;
import dev.phalanx.operator.sort.Sort;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.StatementContext;
import java.util.List;
import java.util.function.Consumer;

/** Runs plan nodes on one worker. Operators are created anew for each run of a node. */
public final class Runner {
  private final Instance instance;
  private final Worker worker;
  private final int batchSize;
  private final StoredResults storedResults = new StoredResults(this);

  public Runner(Instance instance, Worker worker) {
    this.instance = instance;
    this.worker = worker;
    batchSize = instance.context().settings().get(Parameters.BATCH_SIZE);
  }

  /** Pushes this worker's share of the node's rows to the sink, and returns after the last. */
  public void run(PlanNode node, Sink sink) {
    switch (node) {
      case PlanNode.Scan scan -> new Scan(this, scan, sink).run();
      case PlanNode.Filter filter -> run(filter.input(), RowWise.filter(this, filter, sink));
      case PlanNode.Project project ->
          run(
              project.input(),
              RowWise.project(this, project, List.of(project.expressions()), sink));
      case PlanNode.Expand expand ->
          run(expand.input(), RowWise.project(this, expand, expand.projections(), sink));
      case PlanNode.Join join -> HashJoin.run(this, join, sink);
      case PlanNode.Aggregate aggregate -> Grouping.run(this, aggregate, sink);
      case PlanNode.Sort sort -> Sort.run(this, sort, sink);
      case PlanNode.Limit limit -> Limit.run(this, limit, sink);
      case PlanNode.NumberRows numbering ->
          run(numbering.input(), new RowNumbering(numbering, batchSize, sink));
      case PlanNode.UnionAll union -> union.branches().forEach(branch -> run(branch, sink));
      case PlanNode.Store store -> storedResults.store(store, sink);
      case PlanNode.StoredScan scan -> storedResults.scan(scan, sink);
      case PlanNode.Replicate _, PlanNode.Buffer _, PlanNode.StatisticsCollector _ ->
          throw ErrorCode.UNIMPLEMENTED.error("this operator is not implemented");
      case PlanNode.Write write -> Write.run(this, write, sink);
      case PlanNode.Receive receive -> run(receive.input(), sink);
      case PlanNode.Coordinator coordinator -> run(coordinator.input(), sink);
      case PlanNode.Send send -> worker.exchange(send, this, sink);
    }
  }

  /** Runs a node into a blocking operator, which wants every row. */
  public void consume(PlanNode node, Consumer<Batch> consumer) {
    run(
        node,
        batch -> {
          consumer.accept(batch);
          return true;
        });
  }

  /** Pushes a batch that an operator makes out of rows that it kept. See {@link Sink#push}. */
  public boolean emit(Batch batch, Sink sink) {
    worker.checkpoint();
    return batch.count() == 0 || sink.push(batch);
  }

  public Instance instance() {
    return instance;
  }

  public Worker worker() {
    return worker;
  }

  public StatementContext context() {
    return instance.context();
  }

  public WorkArea memory() {
    return instance.memory();
  }

  /** The most rows in a pushed batch. */
  public int batchSize() {
    return batchSize;
  }

  /** How the node's rows are held. */
  public static List<Representation> layout(PlanNode node) {
    return Field.representations(node.output());
  }
}
