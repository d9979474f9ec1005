package dev.phalanx.px;

import dev.phalanx.data.Batch;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.PartitionOrder;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.key.KeyHasher;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import java.util.List;

/** PX SEND: copies each batch once, and addresses it or its slices to consumers. */
final class Sender {
  /** Chooses each row's consumer. */
  interface Router {
    void route(Batch batch, int[] consumerOfRow);
  }

  private final TableQueue queue;
  private final TableQueue.Producer end;
  private final int index;
  private final List<Representation> layout;
  private final Runner runner;

  Sender(TableQueue queue, List<Representation> layout, Runner runner) {
    this.queue = queue;
    this.layout = layout;
    this.runner = runner;
    index = runner.worker().index();
    end = queue.producer(index);
  }

  /** Runs the DFO below the queue, sends its rows, and marks the end of this server's stream. */
  void run(PlanNode.Send node, Participant process) {
    switch (node.routing()) {
      case Routing.OneServer _, Routing.ToCoordinator _ ->
          runner.run(node.input(), this::sendToFirst);
      case Routing.Broadcast _ -> runner.run(node.input(), this::broadcast);
      case Routing.RoundRobin _, Routing.Hybrid _ ->
          throw ErrorCode.UNIMPLEMENTED.error("this routing is not implemented");
      case Routing.Hash(var columns, _) -> runner.run(node.input(), routed(byHash(columns)));
      case Routing.Range(var keys) -> {
        // Bounds are good only if they come from all of the input, so it is stored first.
        RowStore stored = new RowStore(layout, runner.memory());
        runner.consume(node.input(), stored::append);
        Ranger ranger =
            runner.instance().shared(node, Ranger.class, () -> new Ranger(keys, layout));
        ranger.sample(stored, runner);
        runner
            .worker()
            .barrier(() -> queue.recordRanger(process, ranger.chooseBounds(queue.consumerCount())));
        sendStored(stored, routed(ranger.router(runner.batchSize())));
      }
    }
    end.finish();
  }

  private void sendStored(RowStore stored, Sink sink) {
    boolean wanted = true;
    for (RowStore.Reader reader = stored.read(runner.batchSize()); wanted && reader.next(); ) {
      wanted = runner.emit(reader.batch(), sink);
    }
    stored.free();
  }

  private boolean sendToFirst(Batch batch) {
    end.send(0, end.wrap(batch.copy(layout), 1), 0, batch.count(), true);
    return !queue.isRefused();
  }

  /**
   * All consumers get the one copy. They build one table, to which this server's own end adds it.
   */
  private boolean broadcast(Batch batch) {
    TableQueue.Parcel parcel = end.wrap(batch.copy(layout), queue.consumerCount());
    for (int consumer = 0; consumer < queue.consumerCount(); consumer++) {
      end.send(consumer, parcel, 0, batch.count(), consumer == index);
    }
    return !queue.isRefused();
  }

  private Sink routed(Router router) {
    int consumers = queue.consumerCount();
    int[] consumerOfRow = new int[runner.batchSize()];
    PartitionOrder order = new PartitionOrder(consumers);
    return batch -> {
      router.route(batch, consumerOfRow);
      order.sort(consumerOfRow, batch.count());
      Batch sorted = Batch.create(layout, batch.count());
      sorted.gather(batch, order.rows(), batch.count());
      TableQueue.Parcel parcel = end.wrap(sorted, order.partitionsUsed());
      for (int consumer = 0; consumer < consumers; consumer++) {
        if (order.end(consumer) > order.start(consumer)) {
          end.send(
              consumer,
              parcel,
              order.start(consumer),
              order.end(consumer) - order.start(consumer),
              true);
        }
      }
      return !queue.isRefused();
    };
  }

  private Router byHash(List<Integer> columns) {
    KeyColumns keys = new KeyColumns(columns, layout);
    KeyHasher hasher = new KeyHasher(keys.layout(), runner.batchSize());
    long[] hashes = new long[runner.batchSize()];
    long consumers = queue.consumerCount();
    return (batch, consumerOfRow) -> {
      hasher.hash(keys.of(batch), hashes);
      for (int row = 0; row < batch.count(); row++) {
        consumerOfRow[row] = (int) (((hashes[row] >>> 32) * consumers) >>> 32);
      }
    };
  }
}
