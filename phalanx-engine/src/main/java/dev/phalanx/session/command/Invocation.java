package dev.phalanx.session.command;

import dev.phalanx.data.Values;
import dev.phalanx.plan.Plan;
import dev.phalanx.px.Execution;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.TableChange;
import dev.phalanx.storage.WriteTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a statement.
 *
 * @param binds boxed as {@link Values} describes
 */
public record Invocation(
    SessionState session, String text, List<@Nullable Object> binds, StatementContext context) {
  Store store() {
    return session.database().store();
  }

  Execution start(Plan plan, @Nullable WriteTarget target) {
    return session.database().executor().start(plan, context, target);
  }

  /** Runs a plan that writes, and applies the change. Returns the number of rows written. */
  long write(Plan plan, TableChange change) {
    Execution execution = start(plan, change);
    try (execution) {
      while (execution.next() != null) {
        // The rows are the servers' counts, whose sum the change knows.
      }
    } finally {
      session.ended(execution);
    }
    context.cancellation().check();
    return change.apply();
  }
}
