package dev.phalanx.px;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.operator.Instance;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.Worker;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import dev.phalanx.px.path.CriticalPath;
import dev.phalanx.px.path.PathPart;
import dev.phalanx.px.pool.PooledThread;
import dev.phalanx.px.pool.Traffic;
import dev.phalanx.px.report.ProcessStatus;
import dev.phalanx.runtime.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One run of the parallel part of a plan: its servers, its DFOs, and the coordinator above them.
 *
 * <p>Every participant goes through the DFOs in the same order. It runs those that it produces for,
 * and of the others it only visits the inputs. With one server set a server runs them all; with
 * two, the levels of the tree alternate between the sets.
 *
 * <p>The tree has no lock. Its queues, barriers and DFOs all wait by {@link Participant#await}.
 */
final class DfoTree {

  private final Instance instance;
  private final Relay relay = new Relay();
  private final Participant coordinator;
  private final List<Participant> everyone = new ArrayList<>();
  private final List<ServerSet> sets = new ArrayList<>();
  private final Map<Integer, Dfo> byQueue = new TreeMap<>();
  private final CriticalPath path = new CriticalPath();
  private final List<TableQueue> queues;
  private final int root;

  private record ServerSet(List<Participant> servers, Barrier barrier) {}

  /** The servers are divided evenly among the sets. Without any, the tree has no DFO. */
  DfoTree(Job job, Instance instance, List<PooledThread> threads) {
    this.instance = instance;
    Plan plan = job.plan();
    root = plan.root().header().id();
    Cancellation cancellation = job.context().cancellation();
    Optional<CpuLimit> cpu = job.cpuLimit().map(limit -> new CpuLimit(limit, cancellation));
    boolean coreEach = threads.size() <= Runtime.getRuntime().availableProcessors();
    var measuring = Participant.Measuring.of(job);
    int degree = threads.size() / plan.serverSets();
    for (PooledThread thread : threads) {
      int index = everyone.size();
      var post =
          new Participant.Post(
              thread.name(), index / degree + 1, index % degree + 1, thread.traffic());
      everyone.add(new Participant(post, cancellation, cpu, relay, coreEach, measuring));
    }
    for (int first = 0; first < threads.size(); first += degree) {
      List<Participant> servers = List.copyOf(everyone.subList(first, first + degree));
      sets.add(new ServerSet(servers, new Barrier(servers, path)));
    }
    coordinator =
        new Participant(
            new Participant.Post(ProcessStatus.COORDINATOR, 0, 0, new Traffic()),
            cancellation,
            cpu,
            relay,
            false,
            measuring);
    everyone.add(coordinator);
    if (!sets.isEmpty()) {
      findDfos(plan.root(), null, 0);
    }
    queues = sets.isEmpty() ? List.of() : byQueue.values().stream().map(Dfo::output).toList();
  }

  Participant coordinator() {
    return coordinator;
  }

  /** The servers, and then the coordinator. */
  List<Participant> participants() {
    return everyone;
  }

  /** What its servers have added to the critical path so far; empty if it has none. */
  Optional<List<PathPart>> pathOfServers() {
    return sets.isEmpty() ? Optional.empty() : Optional.of(path.parts());
  }

  PathPart pathOfCoordinator() {
    long own = coordinator.status().cpuNanos();
    return new PathPart(root, PathPart.Kind.COORDINATOR, own, own);
  }

  List<TableQueue> queues() {
    return queues;
  }

  /**
   * Runs one server's share of the tree. A failure cancels the statement, and so all the others.
   */
  void serve(int number, PlanNode.Send top) {
    Participant server = everyone.get(number);
    try {
      int degree = sets.getFirst().servers().size();
      Worker worker = new Server(sets.get(number / degree), number % degree);
      Dfo dfo = dfoBelow(top);
      server.work(() -> {
        server.cpuLap(); // The thread's earlier work was for other statements.
        takePart(server, dfo, Runner.of(instance, worker, server.clock()));
        dfo.endPhase(server);
      });
    } catch (RuntimeException | Error e) {
      DatabaseException cause = DatabaseException.from(e);
      String where =
          ErrorCode.SERVER_ERROR + ": error signaled in parallel query server " + server.name();
      instance
          .context()
          .cancellation()
          .cancel(cause.code().error(cause.reason() + "\n" + where, cause));
    }
  }

  /** See {@link Worker#exchange}. */
  void exchange(Participant participant, PlanNode.Send send, Runner runner, Sink sink) {
    Dfo dfo = dfoBelow(send);
    dfo.request();
    if (send.routing() instanceof Routing.Hybrid hybrid
        && hybrid.whenSmall() == Routing.WhenSmall.BYPASS
        && dfo.output().hasSameEnds()
        && Sender.isSmall(hybrid, instance)) {
      runner.run(send, sink);
      dfo.finish();
      return;
    }
    Runnable below = () -> takePart(participant, dfo, runner);
    dfo.output()
        .consumerOf(participant)
        .ifPresentOrElse(
            end -> participant.withInbox(new Inbox(dfo.output(), end, runner, sink), below), below);
    if (!participant.equals(coordinator)) {
      dfo.endPhase(participant);
    }
  }

  private void takePart(Participant participant, Dfo dfo, Runner runner) {
    if (!dfo.needs(participant) || !dfo.awaitRequest(participant)) {
      return;
    }
    TableQueue queue = dfo.output();
    Optional<TableQueue.Producer> end = queue.producerOf(participant);
    if (end.isEmpty()) {
      dfo.inputs().forEach(input -> takePart(participant, input, runner));
      return;
    }
    Runner producer =
        queue.node().producers() == PlanNode.Producers.SERVERS ? runner : runner.alone();
    producer.within(queue.node(), sending -> new Sender(queue, end.get(), sending).run());
    dfo.finish();
  }

  private Dfo dfoBelow(PlanNode.Send send) {
    return Objects.requireNonNull(byQueue.get(send.queue()));
  }

  private void findDfos(PlanNode node, @Nullable Dfo parent, int level) {
    if (!(node instanceof PlanNode.Send send)) {
      node.inputs().forEach(input -> findDfos(input, parent, level));
      return;
    }
    TableQueue.Ends ends = new TableQueue.Ends(producers(send, level), consumers(send, level));

    Dfo dfo =
        new Dfo(
            new TableQueue(
                send, ends, instance.context().settings(), instance.memory(send.header().id())),
            parent,
            everyone,
            path);
    byQueue.put(send.queue(), dfo);
    findDfos(send.input(), dfo, level + 1);
  }

  private List<Participant> producers(PlanNode.Send send, int level) {
    return switch (send.producers()) {
      case SERVERS -> serversAt(level);
      case ONE_SERVER -> serversAt(level).subList(0, 1);
      case COORDINATOR -> List.of(coordinator);
    };
  }

  private List<Participant> consumers(PlanNode.Send send, int level) {
    return switch (send.routing()) {
      case Routing.ToCoordinator _ -> List.of(coordinator);
      case Routing.OneServer _ -> serversAt(level - 1).subList(0, 1);
      case Routing.Hash _,
          Routing.ByPartition _,
          Routing.Broadcast _,
          Routing.RoundRobin _,
          Routing.Hybrid _,
          Routing.Range _ ->
          serversAt(level - 1);
    };
  }

  private List<Participant> serversAt(int level) {
    return sets.get(level % sets.size()).servers();
  }

  /** A server as operators see it. Its peers are its set. */
  private final class Server implements Worker {
    private final ServerSet set;
    private final int index;
    private final Participant participant;

    Server(ServerSet set, int index) {
      this.set = set;
      this.index = index;
      participant = set.servers().get(index);
    }

    @Override
    public int index() {
      return index;
    }

    @Override
    public int peers() {
      return set.servers().size();
    }

    @Override
    public void checkpoint() {
      participant.checkpoint();
    }

    @Override
    public void barrier(Runnable action) {
      set.barrier().await(participant, action);
    }

    @Override
    public void exchange(PlanNode.Send send, Runner runner, Sink sink) {
      DfoTree.this.exchange(participant, send, runner, sink);
    }
  }
}
