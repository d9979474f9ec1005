package dev.phalanx.px;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.operator.Instance;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.Worker;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.Parameters;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * One run of the parallel part of a plan: its servers, its queues, and the coordinator above them.
 */
final class DfoTree {
  private static final ErrorCode SERVER_ERROR = new ErrorCode(12801);

  private final Instance instance;
  private final Participant coordinator;
  private final List<Participant> servers;
  private final Barrier barrier;
  private final Map<Integer, TableQueue> queues = new TreeMap<>();

  DfoTree(Plan plan, Instance instance, List<String> serverNames) {
    this.instance = instance;
    Cancellation cancellation = instance.context().cancellation();
    boolean coreEach = serverNames.size() <= Runtime.getRuntime().availableProcessors();
    coordinator = new Participant("QC", cancellation, false);
    servers =
        serverNames.stream().map(name -> new Participant(name, cancellation, coreEach)).toList();
    barrier = new Barrier(servers);
    int batchSize = instance.context().settings().get(Parameters.BATCH_SIZE);
    for (PlanNode node : plan.nodes()) {
      if (node instanceof PlanNode.Send send) {
        queues.put(
            send.queue(),
            new TableQueue(
                send,
                new TableQueue.Ends(servers, consumersOf(send)),
                batchSize,
                instance.memory()));
      }
    }
  }

  /**
   * Runs one server's share of the tree. A failure cancels the statement, and so all the others.
   */
  void serve(int index, PlanNode.Send top) {
    try {
      new Runner(instance, new Server(index)).run(top, _ -> true);
    } catch (RuntimeException | Error e) {
      DatabaseException cause = DatabaseException.from(e);
      String where =
          SERVER_ERROR + ": error signaled in parallel query server " + servers.get(index).name();
      instance
          .context()
          .cancellation()
          .cancel(cause.code().error(cause.reason() + "\n" + where, cause));
    }
  }

  /** Receives the rows that the servers send to the coordinator. */
  void coordinate(PlanNode.Send top, Runner runner, Sink sink) {
    coordinator.withInbox(new Inbox(queueOf(top), 0, Runner.layout(top), runner, sink), () -> {});
  }

  List<QueueStatistics> statistics() {
    return queues.values().stream().flatMap(queue -> queue.statistics().stream()).toList();
  }

  private TableQueue queueOf(PlanNode.Send send) {
    return Objects.requireNonNull(queues.get(send.queue()));
  }

  private List<Participant> consumersOf(PlanNode.Send send) {
    return switch (send.routing()) {
      case Routing.ToCoordinator _ -> List.of(coordinator);
      case Routing.OneServer _ -> List.of(servers.getFirst());
      case Routing.Hash _,
          Routing.Broadcast _,
          Routing.RoundRobin _,
          Routing.Hybrid _,
          Routing.Range _ ->
          servers;
    };
  }

  /** A server as operators see it. */
  private final class Server implements Worker {
    private final int index;
    private final Participant process;

    Server(int index) {
      this.index = index;
      process = servers.get(index);
    }

    @Override
    public int index() {
      return index;
    }

    @Override
    public int peers() {
      return servers.size();
    }

    @Override
    public void checkpoint() {
      process.checkpoint();
    }

    @Override
    public void barrier(Runnable action) {
      barrier.await(process, action);
    }

    @Override
    public void exchange(PlanNode.Send send, Runner runner, Sink sink) {
      TableQueue queue = queueOf(send);
      Runnable producer = () -> new Sender(queue, Runner.layout(send), runner).run(send, process);
      if (send.routing() instanceof Routing.ToCoordinator || index >= queue.consumerCount()) {
        producer.run();
      } else {
        process.withInbox(new Inbox(queue, index, Runner.layout(send), runner, sink), producer);
      }
    }
  }
}
