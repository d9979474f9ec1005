package dev.phalanx.px;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.operator.Instance;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.Worker;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.IntFunction;

/**
 * The worker that runs a plan from its root: all of a serial plan, and the part of a parallel one
 * that is above its servers.
 */
final class Coordinator implements Worker {
  private final Plan plan;
  private final Instance instance;
  private final ThreadPool pool;
  private final List<ThreadPool.PooledThread> servers;
  private final DfoTree tree;
  private final Semaphore returned = new Semaphore(0);
  private int started;

  /** With fewer servers free than the plan asks for it runs on those; under two a set, on none. */
  Coordinator(Plan plan, IntFunction<Instance> instanceForDegree, ThreadPool pool, int maxServers) {
    this.plan = plan;
    this.pool = pool;
    int sets = plan.serverSets();
    List<ThreadPool.PooledThread> granted =
        pool.borrow(plan.degree() > 1 ? plan.degree() * sets : 0, maxServers);
    int degree = granted.size() / sets;
    servers = granted.subList(0, degree > 1 ? degree * sets : 0);
    pool.giveBack(granted.subList(servers.size(), granted.size()));
    instance = instanceForDegree.apply(servers.size() / sets);
    tree =
        new DfoTree(plan, instance, servers.stream().map(ThreadPool.PooledThread::name).toList());
  }

  /** Returns when all servers and memory are released. A failure ends up in the cancellation. */
  void run(Sink result) {
    try {
      Runner.of(instance, this, tree.coordinator().clock()).run(plan.root(), result);
    } catch (RuntimeException | Error e) {
      instance.context().cancellation().cancel(DatabaseException.from(e));
    } finally {
      returned.acquireUninterruptibly(started);
      pool.giveBack(servers);
      tree.participants().forEach(Participant::retire);
      instance.close();
    }
  }

  Progress progress() {
    return new Progress(instance, tree);
  }

  @Override
  public int index() {
    return 0;
  }

  @Override
  public int peers() {
    return 1;
  }

  @Override
  public void checkpoint() {
    tree.coordinator().checkpoint();
  }

  @Override
  public void barrier(Runnable action) {
    action.run();
  }

  @Override
  public void exchange(PlanNode.Send send, Runner runner, Sink sink) {
    if (servers.isEmpty()) {
      // A queue from one worker to itself is a plain call, whatever its routing.
      runner.run(send, sink);
      return;
    }
    for (; started < servers.size(); started++) {
      int index = started;
      servers.get(index).execute(() -> serve(index, send));
    }
    tree.exchange(tree.coordinator(), send, runner, sink);
  }

  private void serve(int index, PlanNode.Send send) {
    try {
      tree.serve(index, send);
    } finally {
      returned.release();
    }
  }
}
