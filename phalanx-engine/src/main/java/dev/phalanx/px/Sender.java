package dev.phalanx.px;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.data.kernel.PartitionOrder;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Instance;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.key.Router;
import dev.phalanx.operator.partition.PartitionRouter;
import dev.phalanx.operator.sort.Ranger;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import dev.phalanx.plan.SortKey;
import java.util.List;
import java.util.Objects;

/**
 * PX SEND: copies each batch once, and addresses it or its slices to consumers. It waits for credit
 * as {@link TableQueue} says, and for RANGE also at a barrier, where the bounds are chosen.
 */
final class Sender {
  private final PlanNode.Send node;
  private final TableQueue queue;
  private final TableQueue.Producer end;
  private final List<Representation> layout;
  private final Runner runner;
  private int nextConsumer;

  Sender(TableQueue queue, TableQueue.Producer end, Runner runner) {
    this.queue = queue;
    this.end = end;
    this.runner = runner;
    node = queue.node();
    layout = Runner.layout(node);
    nextConsumer = end.index() % queue.consumerCount();
  }

  /** Runs the DFO below the queue, sends its rows, and marks the end of this producer's stream. */
  void run() {
    switch (node.routing()) {
      case Routing.OneServer _, Routing.ToCoordinator _, Routing.RoundRobin _ ->
          runner.run(node.input(), this::sendToNext);
      case Routing.Broadcast _ -> runner.run(node.input(), this::broadcast);
      case Routing.Hash hash -> runner.run(node.input(), byHash(hash));
      case Routing.ByPartition routing ->
          runner.run(
              node.input(),
              routed(
                  new PartitionRouter(
                      routing, node.output(), position -> position % queue.consumerCount())));
      case Routing.Hybrid hybrid -> runner.run(node.input(), adaptively(hybrid));
      case Routing.Range(var keys) -> sendByRange(keys);
    }
    end.finish();
  }

  /** Bounds are good only if they come from all of the input, so it is stored first. */
  private void sendByRange(List<SortKey> keys) {
    RowStore stored = runner.store(node.input());
    Ranger ranger = runner.shared(Ranger.class, () -> new Ranger(keys, layout));
    ranger.sample(stored, runner);
    runner.worker().barrier(() -> end.recordRanging(ranger.chooseBounds(queue.consumerCount())));
    runner.emitAndFree(stored, routed(ranger.router(runner.batchSize())));
  }

  /** The build side's collector has decided by the time that a row of either side arrives. */
  private Sink adaptively(Routing.Hybrid hybrid) {
    Sink whenLarge = byHash(hybrid.whenLarge());
    Sink whenSmall =
        hybrid.whenSmall() == Routing.WhenSmall.BROADCAST ? this::broadcast : this::sendToNext;
    return batch -> (isSmall(hybrid, runner.instance()) ? whenSmall : whenLarge).push(batch);
  }

  static boolean isSmall(Routing.Hybrid hybrid, Instance instance) {
    return Objects.requireNonNull(instance.measurements().get(hybrid.collector())).isSmall();
  }

  private boolean sendToNext(Batch batch) {
    send(takeTurn(), wrapCopy(batch), 0, batch.count());
    return !queue.isRefused();
  }

  /**
   * All consumers get the one copy, and one of them handles it for all. Where every producer is
   * also a consumer, that is the producer itself, which has the rows in its cache.
   */
  private boolean broadcast(Batch batch) {
    runner.line().countRows((long) batch.count() * queue.consumerCount());
    end.broadcast(queue.hasSameEnds() ? end.index() : takeTurn(), wrapCopy(batch));
    return !queue.isRefused();
  }

  private TableQueue.Parcel wrapCopy(Batch batch) {
    Batch copy = end.emptyBatch();
    copy.append(batch, 0, batch.count());
    return end.wrap(copy, 1);
  }

  private Sink byHash(Routing.Hash hash) {
    return routed(
        new HashRouter(
            new KeyColumns(hash.columns(), layout),
            queue.consumerCount(),
            runner.batchSize(),
            hash.spreadsSkew() ? end.spreadRows() : null));
  }

  private Sink routed(Router router) {
    int consumers = queue.consumerCount();
    int[] consumerOfRow = new int[runner.batchSize()];
    PartitionOrder order = new PartitionOrder(consumers);
    return batch -> {
      end.sampleKeys(batch);
      router.route(batch, consumerOfRow);
      order.sort(consumerOfRow, batch.count());
      Batch sorted = end.emptyBatch();
      sorted.gather(batch, order.rows(), batch.count());
      TableQueue.Parcel parcel = end.wrap(sorted, order.partitionsUsed());
      for (int consumer = 0; consumer < consumers; consumer++) {
        if (order.end(consumer) > order.start(consumer)) {
          send(
              consumer, parcel, order.start(consumer), order.end(consumer) - order.start(consumer));
        }
      }
      return !queue.isRefused();
    };
  }

  private void send(int consumer, TableQueue.Parcel parcel, int from, int count) {
    runner.line().countRows(count);
    end.send(consumer, parcel, from, count);
  }

  private int takeTurn() {
    int consumer = nextConsumer;
    nextConsumer = (consumer + 1) % queue.consumerCount();
    return consumer;
  }
}
