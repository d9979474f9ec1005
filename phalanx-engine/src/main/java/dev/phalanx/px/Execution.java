package dev.phalanx.px;

import dev.phalanx.data.Batch;
import dev.phalanx.memory.Grant;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.operator.Runner;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.Venue;
import dev.phalanx.px.admission.Allocation;
import dev.phalanx.px.admission.Demand;
import dev.phalanx.px.admission.Ticket;
import dev.phalanx.px.path.PathPart;
import dev.phalanx.px.pool.PooledThread;
import dev.phalanx.px.pool.ThreadPool;
import dev.phalanx.px.report.Adaptation;
import dev.phalanx.px.report.LineMemory;
import dev.phalanx.px.report.LineStatistics;
import dev.phalanx.px.report.ProcessStatus;
import dev.phalanx.px.report.QueueStatistics;
import dev.phalanx.px.report.QueueTraffic;
import dev.phalanx.px.result.Contention;
import dev.phalanx.px.result.ResultBuffer;
import dev.phalanx.runtime.DeepStack;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.runtime.activity.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A statement, as its client sees it: a wait for its turn, and then a stream of batches. One thread
 * at a time starts, reads and closes it; any may cancel it, or look at its counters.
 *
 * <p>The coordinator runs ahead on a pooled thread, into a {@link ResultBuffer}. A plan that is
 * proven small runs on the client's own thread instead, during the first call of {@link #next}.
 */
public final class Execution implements AutoCloseable {

  private static final int BUFFERED_BATCHES = 8;

  private final Job job;
  private final Resources resources;
  private final Ticket ticket;
  private final boolean isSmall;
  private final WorkArea spoolArea;
  private final ResultBuffer buffer;
  private final AtomicBoolean runsOnClient = new AtomicBoolean();
  private volatile Optional<Coordinator> coordinator = Optional.empty();

  Execution(Job job, Resources resources) {
    Plan plan = job.plan();
    this.job = job;
    this.resources = resources;
    ticket = new Ticket(Demand.of(plan, job.context()));
    isSmall = SmallPlans.isSmall(plan, job.context());
    spoolArea =
        new WorkArea(
            Grant.ofTempOnly(resources.memory(), resources.temp()),
            job.context().cancellation(),
            () -> "the unfetched rows");
    buffer =
        new ResultBuffer(
            Runner.layout(plan.root()),
            ResultBuffer.Bounds.ofBatches(isSmall ? Integer.MAX_VALUE : BUFFERED_BATCHES),
            job.context().cancellation(),
            spoolArea,
            new Holdings());
  }

  /**
   * Waits for the statement's turn, and starts it.
   *
   * @throws DatabaseException if it is cancelled, times out or finds too few servers
   */
  public void start() {
    try {
      resources.queue().admit(ticket, context().cancellation(), resources::wakeStalledCursors);
      if (isSmall && !DeepStack.isCurrent()) {
        coordinator = Optional.of(newCoordinator());
        runsOnClient.set(true);
      } else {
        startOn(resources.coordinators());
      }
    } catch (RuntimeException | Error failure) {
      finish();
      throw failure;
    }
    if (!isSmall && resources.memory().isContended()) {
      resources.wakeStalledCursors();
    }
  }

  /**
   * The next rows, valid until the next call, or null after the last. When it gives null, the
   * statement's servers and memory have been released.
   */
  public @Nullable Batch next() {
    runIfDeferred();
    return buffer.next();
  }

  public StatementContext context() {
    return job.context();
  }

  /** Whether it is proven to be over in a moment. */
  public boolean isSmall() {
    return isSmall;
  }

  public Allocation allocation() {
    return ticket.allocation();
  }

  /**
   * The servers by set and number, and then the coordinator, which is there even before it starts.
   */
  public List<ProcessStatus> processes() {
    return read(Progress::processes, List.of(ProcessStatus.UNSTARTED));
  }

  /** The counters of the statement's table queues so far; none if it is serial. */
  public List<QueueStatistics> queueStatistics() {
    return read(Progress::queues, List.of());
  }

  /** What each producer has sent to each consumer so far, in the order of the statistics. */
  public List<QueueTraffic> queueTraffic() {
    return read(Progress::traffic, List.of());
  }

  /** By the names of the processes. A plan that is proven small keeps none. */
  public Map<String, Timeline> timelines() {
    return isSmall ? Map.of() : read(Progress::timelines, Map.of());
  }

  /** The parts of its critical path so far; none if it is serial. */
  public List<PathPart> criticalPath() {
    return read(Progress::criticalPath, List.of());
  }

  public List<LineStatistics> lineStatistics() {
    return read(Progress::lines, List.of());
  }

  /** By plan node. Rows that wait in TEMP for the client count as the root's. */
  public Map<Integer, LineMemory> lineMemory() {
    Map<Integer, LineMemory> memory = new HashMap<>(read(Progress::memory, Map.of()));
    if (spoolArea.tempBytes().peak() > 0) {
      memory.merge(job.plan().root().header().id(), LineMemory.of(spoolArea), LineMemory::plus);
    }
    return memory;
  }

  public List<Adaptation> adaptations() {
    List<Adaptation> adaptations = new ArrayList<>(read(Progress::adaptations, List.of()));
    Allocation got = allocation();
    if (coordinator.isPresent() && got.degree() < got.requestedDegree()) {
      adaptations.add(new Adaptation.Downgraded(got.requestedDegree(), got.degree()));
    }
    return adaptations;
  }

  /** The servers that were granted; none if the statement runs serially or is still queued. */
  public int servers() {
    return allocation().servers();
  }

  /**
   * Stops the statement if it is still running, and waits until it has released everything. Call it
   * after {@link #start}, also if that failed.
   */
  @Override
  public void close() {
    if (runsOnClient.getAndSet(false)) {
      coordinator.orElseThrow().release();
      finish();
    }
    buffer.close();
    resources.executions().remove(this);
  }

  Venue venue() {
    return job.plan().venue();
  }

  void reconsider() {
    buffer.reconsider();
  }

  private void startOn(ThreadPool pool) {
    List<PooledThread> thread = pool.borrow(1);
    try {
      coordinator = Optional.of(newCoordinator());
    } catch (RuntimeException | Error failure) {
      pool.giveBack(thread);
      throw failure;
    }
    thread.getFirst().execute(() -> run(() -> pool.giveBack(thread)));
  }

  private Coordinator newCoordinator() {
    return new Coordinator(job, ticket, resources);
  }

  private void runIfDeferred() {
    if (runsOnClient.getAndSet(false)) {
      run(() -> {});
    }
  }

  private void run(Runnable releaseThread) {
    try {
      coordinator
          .orElseThrow()
          .run(batch -> {
            buffer.add(batch);
            return true;
          });
    } finally {
      releaseThread.run();
      finish();
    }
  }

  private void finish() {
    resources.queue().release(ticket);
    buffer.finish();
  }

  private <T> T read(Function<Progress, T> counters, T beforeStart) {
    return coordinator.map(Coordinator::progress).map(counters).orElse(beforeStart);
  }

  private final class Holdings implements Contention {
    @Override
    public boolean exists() {
      return (servers() > 0 && resources.queue().hasWaiters())
          || (resources.memory().isContended()
              && read(Progress::heldBytes, 0L) > Grant.MIN_BYTES_PER_SERVER);
    }

    @Override
    public void stepAside() {
      resources.queue().setAside(ticket);
    }

    @Override
    public void resume() {
      resources.queue().resume(ticket);
    }
  }
}
