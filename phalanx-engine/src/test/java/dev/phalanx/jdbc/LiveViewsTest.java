package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What one session sees of others while their statements run. */
@Timeout(60)
final class LiveViewsTest extends ConnectedTest {
  private static final String ENDLESS =
      "select /*+ parallel(2) */ sum(mod(a.n * b.n + c.n, 7)) from t a, t b, t c";

  private final Set<Thread> earlierThreads = Thread.getAllStackTraces().keySet();
  private final ExecutorService clients = Executors.newCachedThreadPool();
  private final List<Connection> others = new ArrayList<>();

  @BeforeEach
  void createTable() throws SQLException {
    statement.execute(
        "create table t as select /*+ no_parallel */ level n from dual connect by level <= 30000");
  }

  @AfterEach
  void closeOthers() throws SQLException {
    for (Connection other : others) {
      other.close();
    }
    clients.close();
  }

  @Test
  void serversAreTracedToTheirCoordinatorByLocksAndAudsid() throws Exception {
    Future<?> _ = start(connect("hog"), ENDLESS);
    await(
        "select id1 || ':' || id2 from v$lock l join v$session s on s.sid = l.sid where l.type = 'PS' and module = 'hog' order by 1",
        "1:0",
        "1:1");
    await(
        """
        select p.server_name || ' ' || s.status || ' ' || x.server# || ' ' || x.degree
        from v$session s join v$px_process p on p.sid = s.sid join v$px_session x on x.saddr = s.saddr
        where s.audsid = (select max(audsid) from v$session where sid in (select sid from v$lock))
        order by 1\
        """,
        "P000 ACTIVE 1 2",
        "P001 ACTIVE 2 2");
    await(
        "select event from v$session_wait where sid in (select qcsid from v$px_session)",
        "PX Deq: Execute Reply");
    await(
        "select value from v$pq_sysstat where statistic in ('Queries Initiated', 'Sessions Active')",
        "1",
        "1");
  }

  @Test
  void aRunningStatementShowsItsCpuItsScansAndItsPlanLines() throws Exception {
    Future<?> _ = start(connect("hog"), ENDLESS);
    await(
        "select sign(max(cpu_secs_cur) - 0.05) from v$pq_slave where cpu_secs_cur <= cpu_secs_total",
        "1");
    await("select count(*) from v$session_longops where target = 'T' and sofar = totalwork", "2");
    await("select count(*) from v$session_longops where target = 'T' and sofar < totalwork", "1");
    await(
        """
        select distinct trunc(h.px_flags / 2097152) || ' ' || h.module
        from v$active_session_history h
        join v$sql_plan_monitor m on m.sql_id = h.sql_id and m.sql_exec_id = h.sql_exec_id
          and m.plan_line_id = h.sql_plan_line_id and m.plan_operation = h.sql_plan_operation
        where h.session_id <> h.qc_session_id and h.session_state = 'ON CPU' and h.sql_plan_line_id > 2\
        """,
        "2 hog");
  }

  @Test
  void queuedStatementsHaveTheEventsOfTheirVersion() throws Exception {
    statement.execute("alter system set parallel_servers_target = 2");
    Future<?> _ = start(connect("hog"), ENDLESS);
    await("select count(*) from v$px_session", "3");
    for (int queued = 1; queued <= 2; queued++) {
      Connection waiter = connect("waiter");
      waiter.createStatement().execute("alter session set optimizer_features_enable = '11.2'");
      Future<?> _ = start(waiter, "select /*+ parallel(2) */ count(*) from t");
      await(
          "select count(*) from v$sql_monitor where status = 'QUEUED' and queuing_time > 0",
          String.valueOf(queued));
    }
    String[] events = {"PX Queuing: statement queue", "enq: JX - SQL statement queue"};
    await("select event from v$session where module = 'waiter' order by sid", events);
    await(
        "select distinct event from v$active_session_history where module = 'waiter' and wait_class = 'Scheduler' order by 1",
        events);
  }

  @Test
  void aLockNamesItsHolderAndItsWaiter() throws Exception {
    Connection holder = connect("holder");
    holder.setAutoCommit(false);
    holder.createStatement().execute("delete from t where n = 1");
    Future<?> waiting = start(connect("waiter"), "delete from t where n = 2");
    await(
        "select s.module || ' ' || l.type || l.lmode || l.request || l.block from v$lock l join v$session s on s.sid = l.sid order by 1",
        "holder TM601",
        "waiter TM060");
    await(
        "select w.event || ' by ' || h.module from v$session w join v$session h on h.sid = w.blocking_session",
        "enq: TM - contention by holder");
    await(
        "select distinct module from v$active_session_history where wait_class = 'Application'",
        "waiter");
    holder.commit();
    waiting.get();
    await("select count(*) from v$lock", "0");
  }

  @Test
  void aHalfFetchedCursorLeavesItsSessionInactive() throws Exception {
    ResultSet rows =
        connect("reader")
            .createStatement()
            .executeQuery("select /*+ no_parallel */ a.n from t a, t b");
    assertTrue(rows.next());
    await(
        "select status || ' ' || length(sql_id) from v$session where module = 'reader'",
        "INACTIVE 13");
  }

  @Test
  void theSamplerEndsWhenNoStatementIsOpen() throws Exception {
    statement.execute("select /*+ parallel(2) */ count(*) from t");
    statement.close();
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("phalanx-sampler") && !earlierThreads.contains(thread)) {
        assertTrue(thread.join(Duration.ofSeconds(30)));
      }
    }
  }

  @Test
  void clientInformationIsTheSessionsLabels() throws Exception {
    connection.setClientInfo("OCSID.ACTION", "load");
    connection.setClientInfo("Unknown", "ignored");
    statement.execute("call dbms_session.set_identifier('ann')");
    assertEquals("ann", connection.getClientInfo("ClientUser"));
    await("select action from v$session", "load");
    Properties replacement = new Properties();
    replacement.setProperty("ApplicationName", "report");
    connection.setClientInfo(replacement);
    assertNull(connection.getClientInfo("OCSID.ACTION"));
    assertEquals("report", connection.getClientInfo("OCSID.MODULE"));
    assertTrue(
        lines(connection.getMetaData().getClientInfoProperties(), "NAME", "MAX_LEN")
            .contains("ApplicationName|64"));
  }

  @Test
  void everyViewCanBeReadWhileAStatementRuns() throws Exception {
    Future<?> _ = start(connect("hog"), ENDLESS);
    await("select sign(count(*)) from v$active_session_history where module = 'hog'", "1");
    List<String> views =
        lines(connection.getMetaData().getTables(null, null, "GV$%", null), "TABLE_NAME");
    assertFalse(views.isEmpty());
    for (String view : views) {
      assertTrue(
          Set.of("1")
              .containsAll(lines(statement.executeQuery("select * from " + view), "INST_ID")),
          view);
    }
  }

  private Connection connect(String module) throws SQLException {
    Connection other = connect();
    others.add(other);
    other.setClientInfo("ApplicationName", module);
    return other;
  }

  private Future<?> start(Connection client, String sql) {
    return clients.submit(() -> {
      try (Statement running = client.createStatement()) {
        return running.execute(sql) && running.getResultSet().next();
      }
    });
  }

  /** Repeats a query of one column until it gives these values. */
  private void await(String query, String... expected) throws SQLException, InterruptedException {
    List<String> values = List.of();
    for (int attempt = 0; attempt < 500; attempt++) {
      ResultSet rows = statement.executeQuery(query);
      values = lines(rows, rows.getMetaData().getColumnLabel(1));
      if (values.equals(List.of(expected))) {
        return;
      }
      Thread.sleep(40);
    }
    assertEquals(List.of(expected), values, query);
  }
}
