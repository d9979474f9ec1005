package dev.phalanx.px;

import dev.phalanx.memory.Gauge;
import dev.phalanx.memory.Grant;
import dev.phalanx.memory.MemoryPool;
import dev.phalanx.memory.TempSpace;
import dev.phalanx.operator.Instance;
import dev.phalanx.operator.Runner;
import dev.phalanx.plan.Plan;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.WriteTarget;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Runs the plans of one database, on its servers and within its memory budget. */
public final class Executor implements AutoCloseable {
  /** A serial plan that touches no more rows than this takes less time than a change of thread. */
  private static final long SMALL_PLAN_ROWS = 4096;

  /** With less than this for each, more servers would only write smaller pieces to TEMP. */
  private static final long MIN_BYTES_PER_SERVER = 512 << 10;

  private final ThreadPool servers = new ThreadPool("P");
  private final ThreadPool coordinators = new ThreadPool("QC");
  private final MemoryPool memory = new MemoryPool(Parameters.PGA_AGGREGATE_TARGET.defaultValue());
  private final Path defaultTempDirectory;
  private final TempSpace temp;
  private volatile int maxServers = Parameters.PARALLEL_MAX_SERVERS.defaultValue();

  /** The directory holds TEMP unless the settings name others. */
  public Executor(Path defaultTempDirectory) {
    this.defaultTempDirectory = defaultTempDirectory;
    temp = new TempSpace(defaultTempDirectory);
  }

  /** Applies the system's settings, to running statements too. */
  public void configure(Settings system) {
    long budget = system.get(Parameters.PGA_AGGREGATE_TARGET);
    memory.setBudget(budget);
    maxServers =
        (int) Math.min(system.get(Parameters.PARALLEL_MAX_SERVERS), budget / MIN_BYTES_PER_SERVER);
    List<Path> directories = system.get(Parameters.TEMP_DIRECTORIES);
    temp.configure(
        directories.isEmpty() ? List.of(defaultTempDirectory) : directories,
        system.get(Parameters.TEMP_SPACE_LIMIT));
  }

  /**
   * Starts a statement, which the caller must close.
   *
   * @param lineNames how an error names the plan line of a node, by its id
   * @param target needed if the plan writes
   */
  public Execution start(
      Plan plan,
      StatementContext context,
      IntFunction<String> lineNames,
      @Nullable WriteTarget target) {
    long limit = context.settings().get(Parameters.WORK_AREA_LIMIT);
    Coordinator coordinator =
        new Coordinator(
            plan,
            degree ->
                new Instance(context, new Grant(memory, temp, degree, limit), lineNames, target),
            servers,
            maxServers);
    Execution execution =
        new Execution(coordinator, Runner.layout(plan.root()), context.cancellation());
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

  public MemoryUse memoryUse() {
    Gauge held = memory.heldBytes();
    return new MemoryUse(
        memory.budget(),
        memory.statements(),
        held.current(),
        held.peak(),
        temp.used().current(),
        temp.used().peak(),
        temp.openFiles());
  }

  /** Call after all executions are closed. */
  @Override
  public void close() {
    coordinators.close();
    servers.close();
    memory.close();
  }
}
