package dev.phalanx.px;

import dev.phalanx.memory.MemoryPool;
import dev.phalanx.operator.Instance;
import dev.phalanx.operator.Runner;
import dev.phalanx.plan.Plan;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.WriteTarget;
import org.jspecify.annotations.Nullable;

/** Runs the plans of one database, on its servers and within its memory budget. */
public final class Executor implements AutoCloseable {
  /** A serial plan that touches no more rows than this takes less time than a change of thread. */
  private static final long SMALL_PLAN_ROWS = 4096;

  private final ThreadPool servers = new ThreadPool("P");
  private final ThreadPool coordinators = new ThreadPool("QC");
  private final MemoryPool memory = new MemoryPool(Parameters.PGA_AGGREGATE_TARGET.defaultValue());
  private volatile int maxServers = Parameters.PARALLEL_MAX_SERVERS.defaultValue();

  /** Applies the system's settings, to running statements too. */
  public void configure(Settings system) {
    memory.setBudget(system.get(Parameters.PGA_AGGREGATE_TARGET));
    maxServers = system.get(Parameters.PARALLEL_MAX_SERVERS);
  }

  /** Starts a statement, which the caller must close. The target is needed if the plan writes. */
  public Execution start(Plan plan, StatementContext context, @Nullable WriteTarget target) {
    Instance instance = new Instance(context, memory, target);
    Execution execution =
        new Execution(
            new Coordinator(plan, instance, servers, maxServers),
            Runner.layout(plan.root()),
            context.cancellation());
    if (plan.degree() == 1 && plan.maximumRowsRead() <= SMALL_PLAN_ROWS) {
      execution.deferToClient();
    } else {
      execution.startOn(coordinators);
    }
    return execution;
  }

  public int busyServers() {
    return servers.busy();
  }

  /** The bytes that running statements hold of the budget. */
  public long heldBytes() {
    return memory.heldBytes();
  }

  /** Call after all executions are closed. */
  @Override
  public void close() {
    coordinators.close();
    servers.close();
    memory.close();
  }
}
