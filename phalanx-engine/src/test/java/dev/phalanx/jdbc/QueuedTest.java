package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.harness.Leaks;
import dev.phalanx.session.Session;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Gives each test a table, four servers, and other connections. Nothing may be held afterwards. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class QueuedTest extends ConnectedTest {
  static final long ROWS = 50_000;
  static final long SUM = ROWS * (ROWS + 1) / 2;

  private final List<Connection> others = new ArrayList<>();

  @BeforeEach
  void prepare() throws SQLException {
    statement.execute("create table t as select level n from dual connect by level <= " + ROWS);
    statement.execute("alter system set parallel_max_servers = 4 parallel_servers_target = 4");
  }

  @AfterEach
  void nothingIsHeld() throws SQLException {
    for (Connection other : others) {
      other.close();
    }
    statement.close();
    assertEquals(List.of(), Leaks.ofIdle(sessionOf(connection).database()));
  }

  /** A statement of a new connection. */
  Statement another() throws SQLException {
    others.add(connect());
    return others.getLast().createStatement();
  }

  /** Keeps that many servers working until the result is cancelled. */
  Statement hog(int degree) throws SQLException, InterruptedException {
    Statement hog = another();
    Future<Long> _ = occupy(hog, endless(degree), degree);
    return hog;
  }

  /** Starts a query, and returns when that many servers are busy. */
  Future<Long> occupy(Statement hog, String query, int busy)
      throws SQLException, InterruptedException {
    Future<Long> value = inBackground(() -> valueOf(hog, query));
    await("select count(*) from v$pq_slave where status = 'BUSY'", busy);
    return value;
  }

  static String endless(int degree) {
    return "select /*+ parallel(%d) */ sum(mod(a.n * b.n + c.n, 7)) from t a, t b, t c"
        .formatted(degree);
  }

  static String total(String hints) {
    return "select /*+ " + hints + " */ sum(n) from t";
  }

  static long valueOf(Statement statement, String query) throws SQLException {
    try (ResultSet rows = statement.executeQuery(query)) {
      return sumOfRest(rows);
    }
  }

  static long sumOfRest(ResultSet rows) throws SQLException {
    long sum = 0;
    while (rows.next()) {
      sum += rows.getLong(1);
    }
    return sum;
  }

  /** Waits until the query gives the value. */
  void await(String query, long value) throws SQLException, InterruptedException {
    try (Statement watcher = connection.createStatement()) {
      while (valueOf(watcher, query) != value) {
        Thread.sleep(5);
      }
    }
  }

  void awaitQueued(int count) throws SQLException, InterruptedException {
    await("select count(*) from v$sql_monitor where status = 'QUEUED'", count);
  }

  static Session sessionOf(Connection connection) throws SQLException {
    return connection.unwrap(PhalanxConnection.class).session();
  }

  static <T> Future<T> inBackground(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread.ofPlatform().daemon().start(task);
    return task;
  }

  static void assertFailed(int code, Future<?> work) {
    Throwable failure = assertThrows(ExecutionException.class, work::get).getCause();
    assertEquals(
        code, assertInstanceOf(SQLException.class, failure).getErrorCode(), failure.getMessage());
  }
}
