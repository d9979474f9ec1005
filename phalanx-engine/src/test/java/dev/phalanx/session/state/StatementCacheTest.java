package dev.phalanx.session.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.value.Values;
import dev.phalanx.harness.Outcome;
import dev.phalanx.plan.Plan;
import dev.phalanx.planner.degree.DegreeAdvice;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.account.Principal;
import dev.phalanx.session.command.Commands;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.object.SearchPath;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

final class StatementCacheTest {
  private static final String QUERY = "select count(*) from t";

  private final DatabaseState database =
      new DatabaseState(Store.inMemory(), Path.of(System.getProperty("java.io.tmpdir")));
  private final SessionState session =
      new SessionState(database, new Principal.Local(Store.SCHEMA));
  private final StatementContext context = StatementContext.startingNow(session.settings());

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void aPlanLastsAsLongAsItsTablesAreUnchanged() {
    run("create table t as select 1 n from dual");
    run(QUERY);
    Plan plan = cached(QUERY).orElseThrow();
    run("create table unrelated (n integer)");
    run(QUERY);
    assertSame(plan, cached(QUERY).orElseThrow());
    run("insert into t values (2)");
    assertEquals(Optional.empty(), cached(QUERY));
  }

  @Test
  void aDroppedTableLeavesNoPlanBehind() {
    run("create table t as select 1 n from dual");
    run(QUERY);
    try (Snapshot old = session.transaction().snapshot()) {
      assertTrue(database.statements().plan(key(QUERY), old).isPresent());
      run("drop table t");
      assertEquals(Optional.empty(), database.statements().plan(key(QUERY), old));
    }
  }

  @Test
  void plansOverViewsAreNotKept() {
    run("select * from v$parameter");
    assertEquals(Optional.empty(), cached("select * from v$parameter"));
  }

  @Test
  void plansOverDualAreKeptUnlessTheyHoldTheTime() {
    run("select 1 from dual");
    assertTrue(cached("select 1 from dual").isPresent());
    run("values (sysdate)");
    assertEquals(Optional.empty(), cached("values (sysdate)"));
  }

  @Test
  void onePlanServesAllValuesOfAType() {
    run("create table t as select 1 n from dual");
    for (String sql : List.of("select * from t where n = ? + 1", "insert into t values (?)")) {
      run(sql, BigDecimal.ONE);
      Plan plan = cached(sql, SqlType.NUMBER).orElseThrow();
      run(sql, new BigDecimal("-1.5E+40"));
      assertSame(plan, cached(sql, SqlType.NUMBER).orElseThrow());
    }
  }

  private void run(String sql, Object... binds) {
    Command command = Commands.of(database.statements().parse(sql).statement());
    if (command.execute(new Invocation(session, sql, List.of(binds), context, _ -> {}, null))
        instanceof Cursor cursor) {
      Outcome.rows(cursor);
    }
    session.commit();
  }

  private Optional<Plan> cached(String sql, Object... binds) {
    try (Snapshot snapshot = session.transaction().snapshot()) {
      return database
          .statements()
          .plan(key(sql, binds), snapshot)
          .map(entry -> entry.plan().plan());
    }
  }

  private StatementCache.Key key(String sql, Object... binds) {
    return new StatementCache.Key(
        sql,
        List.of(binds),
        session.settings(),
        List.of(
            session.degree(Statement.ParallelWork.QUERY),
            session.degree(Statement.ParallelWork.DML)),
        new SearchPath(Store.SCHEMA, false),
        session.authority().clearance(),
        new DegreeAdvice(Optional.empty(), Optional.empty()),
        database.patches(),
        context.startMicros() / Values.MICROS_PER_DAY);
  }
}
