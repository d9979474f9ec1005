package dev.phalanx.session.command.common;

import dev.phalanx.data.Batch;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.monitor.activity.Monitor;
import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.monitor.area.MonitoredExecution.Status;
import dev.phalanx.plan.Plan;
import dev.phalanx.px.Execution;
import dev.phalanx.px.admission.Allocation;
import dev.phalanx.runtime.activity.SessionEntry;
import dev.phalanx.runtime.parameter.StatisticsLevel;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.storage.change.WriteTarget;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plan that is running, and its entry in the SQL area. Close it exactly once. */
public final class PlanRun implements AutoCloseable {
  private final SessionState session;
  private final Invocation invocation;
  private final Plan plan;
  private final Execution execution;
  private final SessionEntry.OpenStatement listed;
  private final Optional<Monitor.Watch> watch;
  private Status status = Status.ERROR;
  private long rows;
  private Optional<DatabaseException> reported = Optional.empty();

  /** Waits for the statement's turn, and starts it. */
  public PlanRun(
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
    watch =
        isMonitored && isMeasured() ? Optional.of(monitor(invocation, compiled)) : Optional.empty();
    try {
      execution.start();
      warnOfDowngrade(execution.allocation(), invocation);
    } catch (RuntimeException | Error failure) {
      invocation.context().cancellation().cancel(DatabaseException.from(failure));
      close();
      throw failure;
    }
  }

  private boolean isMeasured() {
    return StatisticsLevel.monitors(invocation.context().settings());
  }

  private Monitor.Watch monitor(Invocation invocation, CompiledPlan compiled) {
    Monitor.Watch begun =
        session
            .database()
            .monitor()
            .begin(session.monitored(), invocation.text(), compiled.shape(), execution);
    session.started(begun.execution());
    return begun;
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
    try (var _ = session.entry().activity().enter()) {
      return execution.next();
    }
  }

  /** Says how the run went. One that is closed without a report has failed. */
  public void report(Status outcome, long rowCount) {
    status = outcome;
    rows = rowCount;
  }

  /** Says why it failed, in place of the reason for which its servers may have stopped. */
  void report(DatabaseException failure) {
    reported = Optional.of(failure);
  }

  @Override
  public void close() {
    try (listed) {
      execution.close();
      session.ended(execution);
      if (invocation.learns()
          && isMeasured()
          && (status == Status.DONE || status == Status.ALL_ROWS)) {
        session.database().measuredTimes().learn(invocation.text(), plan, execution);
      }
    } finally {
      watch.ifPresent(begun -> begun.end(outcome()));
    }
  }

  private MonitoredExecution.Outcome outcome() {
    Optional<MonitoredExecution.Failure> failure =
        status == Status.ERROR
            ? reported
                .or(invocation.context().cancellation()::reason)
                .map(MonitoredExecution.Failure::of)
            : Optional.empty();
    return new MonitoredExecution.Outcome(status, rows, failure);
  }
}
