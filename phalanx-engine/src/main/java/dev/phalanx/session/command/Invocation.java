package dev.phalanx.session.command;

import dev.phalanx.data.Values;
import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.monitor.display.HintReport;
import dev.phalanx.plan.Plan;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.TableChange;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a statement.
 *
 * @param binds boxed as {@link Values} describes
 * @param warnings takes what the user should know although the statement can run
 */
public record Invocation(
    SessionState session,
    String text,
    List<@Nullable Object> binds,
    StatementContext context,
    Consumer<String> warnings) {
  Store store() {
    return session.database().store();
  }

  /** The invocation of a statement that this one contains or stands for. */
  Invocation of(String otherText) {
    return new Invocation(session, otherText, binds, context, warnings);
  }

  void warnOfHints(Plan plan) {
    HintReport.warnings(plan.rationale().hints()).forEach(warnings);
  }

  /** Runs a plan that writes, and applies the change. Returns the number of rows written. */
  long write(CompiledPlan plan, TableChange change) {
    try (Run run = new Run(this, plan, /* isMonitored= */ true, change)) {
      while (run.next() != null) {
        // The rows are the servers' counts, whose sum the change knows.
      }
      context.cancellation().check();
      long rows = change.apply();
      run.report(MonitoredExecution.Status.DONE, rows);
      return rows;
    }
  }
}
