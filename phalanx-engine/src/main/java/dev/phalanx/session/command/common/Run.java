package dev.phalanx.session.command.common;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Values;
import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.monitor.area.MonitoredExecution.Status;
import dev.phalanx.monitor.area.SqlArea;
import dev.phalanx.plan.Plan;
import dev.phalanx.px.Execution;
import dev.phalanx.px.admission.Allocation;
import dev.phalanx.runtime.activity.SessionEntry;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.storage.WriteTarget;
import java.time.LocalDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plan that is running, and its entry in the SQL area. Close it exactly once. */
public final class Run implements AutoCloseable {
  private final SessionState session;
  private final Invocation invocation;
  private final Plan plan;
  private final Execution execution;
  private final SessionEntry.OpenStatement listed;
  private final Optional<MonitoredExecution> monitored;
  private Status status = Status.ERROR;
  private long rows;

  /** Waits for the statement's turn, and starts it. */
  public Run(
      Invocation invocation,
      CompiledPlan compiled,
      boolean isMonitored,
      @Nullable WriteTarget target) {
    this.invocation = invocation;
    plan = compiled.plan();
    session = invocation.session();
    invocation.warnOfHints(compiled.plan());
    execution = invocation.prepare(compiled.plan(), target);
    listed = session.entry().open(invocation.text(), invocation.context().cancellation());
    monitored = isMonitored ? Optional.of(monitor(invocation, compiled)) : Optional.empty();
    try {
      execution.start();
      warnOfDowngrade(execution.allocation(), invocation);
    } catch (RuntimeException | Error failure) {
      close();
      throw failure;
    }
  }

  private MonitoredExecution monitor(Invocation invocation, CompiledPlan compiled) {
    LocalDateTime start = Values.fromMicros(invocation.context().startMicros());
    MonitoredExecution entry =
        area()
            .begin(
                session.entry().identity().sid(),
                invocation.text(),
                start,
                compiled.shape(),
                execution);
    session.started(entry);
    return entry;
  }

  private static void warnOfDowngrade(Allocation allocation, Invocation invocation) {
    if (allocation.degree() < allocation.requestedDegree()) {
      invocation
          .warnings()
          .accept(
              "the statement runs at degree %d, not %d: parallel_max_servers or pga_aggregate_target allows no more servers now"
                  .formatted(allocation.degree(), allocation.requestedDegree()));
    }
  }

  /** See {@link Execution#next}. */
  public @Nullable Batch next() {
    return execution.next();
  }

  /** Says how the run went. One that is closed without a report has failed. */
  public void report(Status outcome, long rowCount) {
    status = outcome;
    rows = rowCount;
  }

  @Override
  public void close() {
    try (listed) {
      execution.close();
      session.ended(execution);
      if (invocation.learns() && (status == Status.DONE || status == Status.ALL_ROWS)) {
        session
            .database()
            .measuredTimes()
            .learn(invocation.text(), plan, execution.lineStatistics());
      }
    } finally {
      monitored.ifPresent(entry -> area().end(entry, status, rows));
    }
  }

  private SqlArea area() {
    return session.database().sqlArea();
  }
}
