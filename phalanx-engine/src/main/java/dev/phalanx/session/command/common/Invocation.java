package dev.phalanx.session.command.common;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.value.TypedValue;
import dev.phalanx.data.value.Values;
import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.monitor.display.ExplainedPlan;
import dev.phalanx.monitor.display.HintReport;
import dev.phalanx.plan.Plan;
import dev.phalanx.planner.degree.DegreeAdvice;
import dev.phalanx.px.Execution;
import dev.phalanx.px.Executor;
import dev.phalanx.px.Job;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.runtime.parameter.DegreePolicy;
import dev.phalanx.runtime.parameter.Parameters;
import dev.phalanx.session.result.GeneratedKeys;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.PartitionName;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.storage.Changes;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.SessionLimits;
import dev.phalanx.storage.change.TableChange;
import dev.phalanx.storage.change.WriteTarget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a statement.
 *
 * @param binds boxed as {@link Values} describes
 * @param warnings takes what the user should know although the statement can run
 * @param keys takes those of the rows that an INSERT writes; null if nobody wants them
 */
public record Invocation(
    SessionState session,
    String text,
    List<@Nullable Object> binds,
    StatementContext context,
    Consumer<String> warnings,
    @Nullable GeneratedKeys keys) {
  public Store store() {
    return session.database().store();
  }

  public Changes changes() {
    return session.transaction().changes(context.cancellation(), new CheckQueries(this));
  }

  /** The leaves that a partition's name stands for. Fails if the table has no such partition. */
  public BitSet leaves(Table table, PartitionName name, SessionCatalog catalog) {
    return new Planning(this, catalog).binder().partitions(table.name()).leaves(table, name);
  }

  /** Fails if the name is followed by that of a partition that the table lacks. */
  public void requirePartition(Table table, QualifiedName name, SessionCatalog catalog) {
    Optional.ofNullable(name.partition()).ifPresent(part -> leaves(table, part, catalog));
  }

  /** The invocation of a statement that this one contains or stands for. */
  public Invocation of(String otherText) {
    return new Invocation(session, otherText, binds, context, warnings, null);
  }

  public Invocation with(List<@Nullable Object> otherBinds) {
    return new Invocation(session, text, otherBinds, context, warnings, keys);
  }

  Invocation in(StatementContext other) {
    return new Invocation(session, text, binds, other, warnings, keys);
  }

  public DegreeAdvice degreeAdvice() {
    SessionLimits limits = limits();
    return new DegreeAdvice(
        limits.degree().map(most -> new DegreeAdvice.Cap(most, "profile " + limits.profile())),
        learns() ? session.database().measuredTimes().of(text) : Optional.empty());
  }

  /** Whether the statement's measured time is kept, and decides its degree the next time. */
  boolean learns() {
    return context.settings().get(Parameters.PARALLEL_DEGREE_POLICY) == DegreePolicy.ADAPTIVE;
  }

  public void warnOfHints(Plan plan) {
    HintReport.warnings(plan.rationale().hints()).forEach(warnings);
  }

  /**
   * Runs a query of one column and at most one row, without entering it in the SQL area. The value
   * may be a {@link TypedValue}.
   */
  public @Nullable Object valueOf(Query query, SessionCatalog catalog) {
    List<List<@Nullable Object>> rows = firstRows(query, 1, catalog);
    return rows.isEmpty() ? null : rows.getFirst().getFirst();
  }

  /** The same for any query, of which it reads at most that many rows. */
  public List<List<@Nullable Object>> firstRows(Query query, int limit, SessionCatalog catalog) {
    Planning planning = new Planning(this, catalog);
    Plan plan = planning.planQuery(planning.binder().bindQuery(query)).plan();
    List<List<@Nullable Object>> rows = new ArrayList<>();
    try (Execution execution = prepare(plan, null)) {
      execution.start();
      for (Batch batch; rows.size() < limit && (batch = execution.next()) != null; ) {
        for (int row = 0; row < batch.count() && rows.size() < limit; row++) {
          List<@Nullable Object> values = new ArrayList<>();
          for (Field field : plan.root().output()) {
            Object held = Values.read(batch.column(values.size()), row, field);
            values.add(held == null ? null : TypedValue.of(field.type(), held));
          }
          rows.add(values);
        }
      }
    }
    return rows;
  }

  /** See {@link Executor#prepare}. */
  Execution prepare(Plan plan, @Nullable WriteTarget target) {

    Job job =
        new Job(
            plan,
            context,
            () -> ExplainedPlan.of(plan)::describe,
            target,
            limits().cpuPerCall(),
            text,
            store()::sharing);
    return session.database().executor().prepare(job);
  }

  /** Runs a plan that writes, and applies the change. Returns the number of rows written. */
  public long write(CompiledPlan plan, TableChange change) {
    return write(plan, change, UnaryOperator.identity());
  }

  /** The same, where neither the user nor the system's views may see a failure as it is. */
  public long write(CompiledPlan plan, TableChange change, UnaryOperator<DatabaseException> shown) {
    try (PlanRun run = new PlanRun(this, plan, /* isMonitored= */ true, change)) {
      try {
        while (run.next() != null) {
          // The rows are the servers' counts, whose sum the change knows.
        }
        context.cancellation().check();
        long rows = change.apply();
        run.report(MonitoredExecution.Status.DONE, rows);
        return rows;
      } catch (DatabaseException failure) {
        DatabaseException worded = shown.apply(failure);
        run.report(worded);
        throw worded;
      }
    }
  }

  private SessionLimits limits() {
    return session.authority().limits(context.settings());
  }
}
