package dev.phalanx.session.command.query;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.monitor.area.MonitoredExecution.Status;
import dev.phalanx.plan.Plan;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.PlanRun;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.ResultColumn;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.storage.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A running query and the snapshot that it reads. A fetch holds the monitor while it waits, so
 * {@link #close} first cancels the query, which ends that wait.
 */
final class QueryCursor implements Cursor {
  private static final ErrorCode CURSOR_CLOSED = new ErrorCode(1001);

  private final SessionState session;
  private final Cancellation cancellation;
  private final Snapshot snapshot;
  private final List<Field> fields;
  private final List<ResultColumn> columns;
  private final PlanRun run;
  private volatile boolean released;
  private Status status = Status.FIRST_ROWS;
  private long rows;

  /** Starts the plan, and takes over the snapshot. */
  QueryCursor(
      Invocation invocation, CompiledPlan compiled, boolean isMonitored, Snapshot snapshot) {
    Plan plan = compiled.plan();
    this.snapshot = snapshot;
    session = invocation.session();
    cancellation = invocation.context().cancellation();
    fields = plan.root().output();
    columns = compiled.columns();
    run = new PlanRun(invocation, compiled, isMonitored, null);
  }

  @Override
  public List<ResultColumn> columns() {
    return columns;
  }

  @Override
  public List<Field> fields() {
    return fields;
  }

  @Override
  public synchronized @Nullable Batch next() {
    if (status == Status.ALL_ROWS) {
      return null;
    }
    try {
      Batch batch;
      do {
        cancellation.check();
        batch = run.next();
      } while (batch != null && batch.count() == 0);
      if (batch == null) {
        status = Status.ALL_ROWS;
        release();
      } else {
        rows += batch.count();
      }
      return batch;
    } catch (RuntimeException | Error failure) {
      DatabaseException error = DatabaseException.from(failure);
      if (!error.code().equals(CURSOR_CLOSED)) {
        status = Status.ERROR;
      }
      cancellation.cancel(error);
      release();
      throw error;
    }
  }

  @Override
  public void close() {
    if (!released) {
      cancellation.cancel(CURSOR_CLOSED.signal("the cursor is closed"));
    }
    release();
  }

  private synchronized void release() {
    if (released) {
      return;
    }
    released = true;
    try (snapshot) {
      run.report(status, rows);
      run.close();
    } finally {
      session.closed(this);
    }
  }
}
