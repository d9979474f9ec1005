package dev.phalanx.session.command.query;

import dev.phalanx.data.Values;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.PlannedCommand;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.result.ResultColumn;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.StatementCache;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.sql.tree.Statement.ParallelWork;
import dev.phalanx.storage.Table;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** SELECT. */
public record QueryCommand(Statement.Select select) implements PlannedCommand {
  @Override
  public Result execute(Invocation invocation) {
    return open(invocation, plan -> !plan.onlyObserves());
  }

  /** Starts the query, and enters it in the SQL area if its plan passes the test. */
  public Cursor open(Invocation invocation, Predicate<CompiledPlan> isMonitored) {
    SessionCatalog catalog = new SessionCatalog(invocation.session());
    try {
      CompiledPlan plan = cachedPlan(invocation, catalog);
      Cursor cursor = new QueryCursor(invocation, plan, isMonitored.test(plan), catalog.snapshot());
      invocation.session().opened(cursor);
      return cursor;
    } catch (RuntimeException | Error failure) {
      catalog.close();
      throw failure;
    }
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    return planning.planQuery(planning.binder().bindQuery(select.query()));
  }

  /** The columns of the result, for which binding is enough. */
  public List<ResultColumn> describe(Invocation invocation) {
    try (SessionCatalog catalog = new SessionCatalog(invocation.session())) {
      BoundStatement query = new Planning(invocation, catalog).binder().bindQuery(select.query());
      List<Attribute> output = query.rows().output();
      return IntStream.range(0, output.size())
          .mapToObj(
              index -> new ResultColumn(query.columnNames().get(index), output.get(index).type()))
          .toList();
    }
  }

  private CompiledPlan cachedPlan(Invocation invocation, SessionCatalog catalog) {
    StatementCache cache = invocation.session().database().statements();
    StatementCache.Key key =
        new StatementCache.Key(
            invocation.text(),
            invocation.binds(),
            invocation.context().settings(),
            invocation.session().degree(ParallelWork.QUERY),
            invocation.session().objects().path(),
            invocation.degreeAdvice(),
            invocation.session().database().patches(),
            LocalDate.from(Values.fromMicros(invocation.context().startMicros())));
    Optional<CompiledPlan> cached = cache.plan(key, catalog.snapshot());
    if (cached.isPresent()) {
      return cached.get();
    }
    Planning planning = new Planning(invocation, catalog);
    CompiledPlan plan = plan(planning);
    if (planning.isReusable() && readsOnlyTables(plan.plan())) {
      catalog.dependencies().ifPresent(lookups -> cache.remember(key, plan, lookups));
    }
    return plan;
  }

  /** Other sources are filled while binding, with values that may depend on the time. */
  private static boolean readsOnlyTables(Plan plan) {
    return plan.nodes().stream()
        .allMatch(node -> !(node instanceof PlanNode.Scan scan) || scan.source() instanceof Table);
  }
}
