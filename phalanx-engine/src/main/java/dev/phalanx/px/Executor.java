package dev.phalanx.px;

import dev.phalanx.memory.Gauge;
import dev.phalanx.memory.Grant;
import dev.phalanx.memory.MemoryPool;
import dev.phalanx.memory.TempSpace;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.plan.Venue;
import dev.phalanx.px.admission.StatementQueue;
import dev.phalanx.px.cluster.coordinator.ClusterLink;
import dev.phalanx.px.cluster.coordinator.Clusters;
import dev.phalanx.px.pool.PoolStatistics;
import dev.phalanx.px.pool.ServerStatus;
import dev.phalanx.px.pool.ThreadPool;
import dev.phalanx.px.report.MemoryUse;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.parameter.Parameters;
import dev.phalanx.runtime.parameter.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Runs the plans of one database, on its servers and within its memory budget. It has no lock, and
 * only {@link #close} waits: for its clusters and threads to stop.
 */
public final class Executor implements AutoCloseable {
  private static final double NANOS_PER_MINUTE = 60e9;

  private final ThreadPool servers = new ThreadPool("P");
  private final ThreadPool coordinators = new ThreadPool("QC");
  private final MemoryPool memory = new MemoryPool(Parameters.PGA_AGGREGATE_TARGET.defaultValue());
  private final StatementQueue queue = new StatementQueue(memory);
  private final Set<Execution> executions = ConcurrentHashMap.newKeySet();
  private final Clusters clusters = new Clusters(memory, this::hasStatementOn);
  private final Path defaultTempDirectory;
  private final TempSpace temp;

  /** The directory holds TEMP unless the settings name others. */
  public Executor(Path defaultTempDirectory) {
    this.defaultTempDirectory = defaultTempDirectory;
    temp = new TempSpace(defaultTempDirectory);
  }

  /** Applies the system's settings, to running and queued statements too. */
  public void configure(Settings system) {
    long budget = system.get(Parameters.PGA_AGGREGATE_TARGET);
    memory.setBudget(budget);
    int maxServers =
        (int)
            Math.min(
                system.get(Parameters.PARALLEL_MAX_SERVERS), budget / Grant.MIN_BYTES_PER_SERVER);
    queue.configure(system.get(Parameters.PARALLEL_SERVERS_TARGET), maxServers);
    double idleMinutes = system.get(Parameters.PARALLEL_SERVER_IDLE_TIME).doubleValue();
    Duration idleTime = Duration.ofNanos((long) (idleMinutes * NANOS_PER_MINUTE));
    servers.configure(Math.min(system.get(Parameters.PARALLEL_MIN_SERVERS), maxServers), idleTime);
    coordinators.configure(0, idleTime);
    List<Path> directories = system.get(Parameters.TEMP_DIRECTORIES);
    temp.configure(
        directories.isEmpty() ? List.of(defaultTempDirectory) : directories,
        system.get(Parameters.TEMP_SPACE_LIMIT));
  }

  /** A statement that can be watched from now on. The caller must start it, and close it. */
  public Execution prepare(Job job) {
    Optional<ClusterLink> cluster = Optional.empty();
    StatementQueue admission = queue;
    if (job.plan().venue() instanceof Venue.OnCluster venue) {
      cluster = Optional.of(clusters.link(venue.master()));
      cluster.get().configureQueue(job.context().settings());
      admission = cluster.get().queue();
    }
    Execution execution =
        new Execution(
            job,
            new Resources(servers, coordinators, memory, temp, admission, cluster, executions));
    executions.add(execution);
    return execution;
  }

  /** For what a session holds outside a plan: charged buffers and TEMP, but no pages. */
  public WorkArea newArea(String owner) {
    return new WorkArea(Grant.ofTempOnly(memory, temp), new Cancellation(), () -> owner);
  }

  public Clusters clusters() {
    return clusters;
  }

  /** How many statements have had to wait since the database opened. */
  public long everQueued() {
    return queues().mapToLong(StatementQueue::everQueued).sum();
  }

  /** The servers that are alive, by number. */
  public List<ServerStatus> servers() {
    return servers.statuses();
  }

  public PoolStatistics poolStatistics() {
    return servers.statistics();
  }

  public MemoryUse memoryUse() {
    Gauge held = memory.heldBytes();
    return new MemoryUse(
        memory.budget(),
        memory.largestShare(),
        held.current(),
        held.peak(),
        temp.used().current(),
        temp.used().peak(),
        temp.openFiles());
  }

  /** Call after all executions are closed. */
  @Override
  public void close() {
    clusters.close();
    coordinators.close();
    servers.close();
    memory.close();
  }

  private Stream<StatementQueue> queues() {
    return Stream.concat(Stream.of(queue), clusters.connected().stream().map(ClusterLink::queue));
  }

  private boolean hasStatementOn(String master) {
    return executions.stream()
        .anyMatch(execution ->
            execution.venue() instanceof Venue.OnCluster venue && venue.master().equals(master));
  }
}
