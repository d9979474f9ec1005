package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

final class StatementQueueTest extends QueuedTest {
  private static final String ALL_ROWS =
      "select /*+ parallel(4) */ n, 'row ' || n from t order by n";

  @Test
  void aStatementThatWouldFitWaitsBehindOneThatDoesNot() throws Exception {
    Statement hog = hog(2);
    Statement first = another();
    Statement second = another();
    Future<Long> large = inBackground(() -> valueOf(first, total("parallel(4)")));
    awaitQueued(1);
    Future<Long> small = inBackground(() -> valueOf(second, total("parallel(2)")));
    awaitQueued(2);
    assertEquals(SUM, valueOf(statement, total("no_parallel")));
    assertEquals(SUM, valueOf(statement, total("parallel(2) no_statement_queuing")));
    assertFalse(large.isDone() || small.isDone());

    hog.cancel();
    assertEquals(SUM, large.get());
    assertEquals(SUM, small.get());
    assertNull(first.getWarnings());
  }

  @Test
  void aPointQueryPassesUnlessItAsksForItsDegree() throws Exception {
    hog(4);
    statement.execute("alter system set cpu_count = 2 parallel_max_servers = 6");
    statement.execute(
        "alter session set parallel_min_time_threshold = 0 parallel_queue_timeout = 0.01");
    assertEquals(7, valueOf(statement, "select n from t where n = 7"));
    assertFails(7454, () -> valueOf(statement, "select /*+ parallel(2) */ n from t where n = 7"));
    assertFails(7454, () -> valueOf(statement, "select sum(n) from t"));
  }

  @Test
  void whenTheFirstInLineIsCancelledTheNextStarts() throws Exception {
    hog(2);
    Statement first = another();
    Statement second = another();
    Future<Long> large = inBackground(() -> valueOf(first, total("parallel(4)")));
    awaitQueued(1);
    Future<Long> small = inBackground(() -> valueOf(second, total("parallel(2)")));
    awaitQueued(2);
    first.cancel();
    assertFailed(1013, large);
    assertEquals(SUM, small.get());
  }

  @Test
  void aStatementAboveTheTargetRunsAloneAtItsDegree() throws Exception {
    statement.execute("alter system set parallel_max_servers = 16");
    hog(8);
    Statement other = another();
    Future<Long> small = inBackground(() -> valueOf(other, total("parallel(2)")));
    awaitQueued(1);
    statement.execute("alter system set parallel_servers_target = 10");
    assertEquals(SUM, small.get());
  }

  @Test
  void aWaitEndsAtEitherTimeout() throws Exception {
    hog(4);
    statement.execute("alter session set parallel_queue_timeout = 0.05");
    assertFails(
        7454,
        () ->
            statement.execute("create table u as " + total("parallel(2)").replace("(n)", "(n) s")));
    assertFails(942, () -> statement.execute("select * from u"));
    statement.execute("alter session set parallel_degree_policy = manual");
    assertFails(7454, () -> valueOf(statement, total("parallel(2) statement_queuing")));

    Statement other = another();
    other.setQueryTimeout(1);
    assertThrows(SQLTimeoutException.class, () -> valueOf(other, total("parallel(2)")));
  }

  @Test
  void aManualStatementTakesWhatIsLeftOrRefuses() throws Exception {
    hog(2);
    statement.execute(
        "alter session set parallel_degree_policy = manual parallel_min_percent = 50");
    assertEquals(SUM, valueOf(statement, total("parallel(4)")));
    assertTrue(statement.getWarnings().getMessage().contains("degree 2, not 4"));
    List<String> plan =
        lines(
            statement.executeQuery("select * from table(dbms_xplan.display_cursor())"),
            "PLAN_TABLE_OUTPUT");
    assertTrue(plan.toString().contains("downgraded from 4 to 2"), plan.toString());
    statement.execute("alter session set parallel_min_percent = 51");
    assertFails(12827, () -> valueOf(statement, total("parallel(4)")));
  }

  @Test
  void aRequestAboveThePoolCountsInFull() throws SQLException {
    statement.execute("alter session set parallel_min_percent = 81");
    assertFails(12827, () -> valueOf(statement, total("parallel(5)")));
    statement.execute("alter session set parallel_min_percent = 80");
    assertEquals(SUM, valueOf(statement, total("parallel(5)")));
    assertEquals(
        4,
        valueOf(
            statement,
            "select px_servers_allocated from v$sql_monitor where px_servers_requested = 5"));
  }

  @Test
  void bothServerSetsCountAgainstTheTarget() throws Exception {
    hog(2);
    String query = "select /*+ parallel(2) */ count(*) from (select distinct n from t)";
    statement.execute("alter session set parallel_queue_timeout = 0.01");
    assertEquals(ROWS, valueOf(statement, query));
    for (String rules : List.of("11.2", "12.1")) {
      statement.execute("alter session set optimizer_features_enable = '" + rules + "'");
      assertFails(7454, () -> valueOf(statement, query));
    }
  }

  @Test
  void aWaitIsOneWaitAndEndsWhenNoServerCanBeHad() throws Exception {
    hog(4);
    Statement other = another();
    Future<Long> queued = inBackground(() -> valueOf(other, total("parallel(2)")));
    await("select count(*) from v$session where event = 'resmgr:pq queued'", 1);
    statement.execute("alter system set parallel_servers_target = 3");
    statement.execute("alter system set parallel_servers_target = 2");
    statement.execute("alter system set parallel_max_servers = 0");
    assertEquals(SUM, queued.get());
    assertEquals(
        1,
        valueOf(
            statement, "select total_waits from v$session_event where event = 'resmgr:pq queued'"));
  }

  @Test
  void statementsThatEachFillTheMemoryTakeTurns() throws Exception {
    statement.execute("alter system set pga_aggregate_target = 16M");
    String large =
        "select /*+ parallel(2) cardinality(b 1e8) leading(b a) no_swap_join_inputs(a) */ %s from t a join t b on a.n = b.n%s";
    Statement hog = another();
    Future<Long> _ = occupy(hog, large.formatted("sum(mod(a.n * c.n + d.n, 7))", ", t c, t d"), 2);
    assertEquals(SUM, valueOf(statement, total("parallel(2)")));
    Statement other = another();
    Future<Long> second = inBackground(() -> valueOf(other, large.formatted("sum(a.n)", "")));
    awaitQueued(1);
    hog.cancel();
    assertEquals(SUM, second.get());
  }

  @Test
  void aHalfFetchedCursorSpoolsItsRowsInOrderForItsOwnSessionAndForOthers() throws SQLException {
    for (Statement second : List.of(connection.createStatement(), another())) {
      ResultSet rows = firstRow(ALL_ROWS);
      assertEquals(SUM, valueOf(second, total("parallel(4)")));
      assertNull(second.getWarnings());
      assertEquals(1, valueOf(second, "select count(*) from v$tempseg_usage"));
      for (long n = 2; n <= ROWS; n++) {
        assertTrue(rows.next());
        assertEquals(n + " row " + n, rows.getLong(1) + " " + rows.getString(2));
      }
      assertFalse(rows.next());
    }
  }

  @Test
  void aCursorThatCannotSpoolStepsAsideAndLosesNoRow() throws SQLException {
    statement.execute("alter system set temp_space_limit = 200K parallel_max_servers = 6");
    ResultSet rows =
        firstRow("select /*+ parallel(4) */ a.n, rpad(a.n, 50) from t a, t b where b.n <= 20");
    Statement other = another();
    assertEquals(SUM, valueOf(other, total("parallel(4)")));
    assertTrue(other.getWarnings().getMessage().contains("degree 2, not 4"));
    assertEquals(20 * SUM, rows.getLong(1) + sumOfRest(rows));
  }

  @Test
  void aJoinInBlocksOutlivesTheLossOfItsMemory() throws SQLException {
    statement.execute("create table wide as select n, sign(n) one, rpad(n, 200, 'x') s from t");
    statement.execute("alter system set pga_aggregate_target = 16M");
    ResultSet rows =
        firstRow(
            """
            select /*+ no_parallel leading(w t) no_swap_join_inputs(t) */ nvl(w.n, -1), w.s
            from t left join wide w on t.n = w.one where t.n <= 3\
            """);
    another().execute("alter system set pga_aggregate_target = 4M");
    assertEquals(SUM - 2, rows.getLong(1) + sumOfRest(rows));
  }

  @Test
  void aQueuedChangeKeepsItsLockAndASerialOneWaitsBehindIt() throws Exception {
    Statement hog = hog(4);
    Statement first = another();
    Statement second = another();
    Future<Integer> parallel =
        inBackground(() -> first.executeUpdate("update /*+ parallel(2) */ t set n = n + 1"));
    awaitQueued(1);
    Future<Integer> serial =
        inBackground(() -> second.executeUpdate("update /*+ no_parallel */ t set n = 2 * n"));
    hog.cancel();
    assertEquals(2 * ROWS, parallel.get() + serial.get());
    assertEquals(2 * (SUM + ROWS), valueOf(statement, total("parallel(4)")));
  }

  @Test
  void idleServersEndDownToTheMinimum() throws Exception {
    statement.execute("alter system set parallel_min_servers = 1");
    assertEquals(SUM, valueOf(statement, total("parallel(4)")));
    assertEquals(4, valueOf(statement, "select count(*) from v$pq_slave"));
    statement.execute("alter system set parallel_server_idle_time = 0.0001");
    await("select count(*) from v$pq_slave", 1);
    assertEquals(SUM, valueOf(statement, total("parallel(4)")));
  }
}
