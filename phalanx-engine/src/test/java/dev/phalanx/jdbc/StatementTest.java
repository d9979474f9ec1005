package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class StatementTest extends ConnectedTest {
  private static final String ENDLESS_ROWS = "select level n from dual connect by level <= 1e15";
  private static final String ENDLESS_WORK = "select sum(mod(n, 7)) from (" + ENDLESS_ROWS + ")";

  @Test
  void outcomeIsRowsOrACount() throws SQLException {
    assertEquals(0, statement.executeUpdate("create table t (n number)"));
    assertFalse(statement.execute("insert into t values (1), (2)"));
    assertEquals(2, statement.getUpdateCount());
    assertTrue(statement.execute("select n from t"));
    assertEquals(-1, statement.getUpdateCount());
    ResultSet rows = statement.getResultSet();
    assertFalse(statement.getMoreResults());
    assertTrue(rows.isClosed());
  }

  @Test
  void wrongKindOfStatementDoesNotRun() throws SQLException {
    assertFails(17128, () -> statement.executeQuery("create table t (n number)"));
    assertFails(942, () -> statement.executeQuery("select * from t"));
    assertFails(17129, () -> statement.executeUpdate("select 1 from dual"));
  }

  @Test
  void rowsStreamBeforeTheQueryEnds() throws SQLException {
    try (ResultSet rows = statement.executeQuery(ENDLESS_ROWS)) {
      for (int expected = 1; expected <= 5_000; expected++) {
        assertTrue(rows.next());
        assertEquals(expected, rows.getLong(1));
      }
    }
    assertEquals(1, firstRow("select 1 from dual").getInt(1));
  }

  @Test
  void maxRowsEndsTheQuery() throws SQLException {
    statement.setMaxRows(1_500);
    assertEquals(1_500, lines(statement.executeQuery(ENDLESS_ROWS), "n").size());
  }

  @Test
  void anotherThreadCanCancel() throws Exception {
    FutureTask<SQLException> query =
        new FutureTask<>(
            () -> assertThrows(SQLException.class, () -> statement.execute(ENDLESS_WORK)));
    Thread thread = Thread.ofPlatform().start(query);
    // A cancel that comes before the statement has started is rightly lost.
    while (!thread.join(Duration.ofMillis(20))) {
      statement.cancel();
    }
    assertEquals(1013, query.get().getErrorCode());
    assertFalse(query.get() instanceof SQLTimeoutException);
    assertEquals(1, firstRow("select 1 from dual").getInt(1));
  }

  @Test
  void cancelledResultKeepsFailing() throws SQLException {
    ResultSet rows = firstRow(ENDLESS_ROWS);
    statement.cancel();
    assertFails(1013, () -> lines(rows, "n"));
    assertFails(1013, rows::next);
  }

  @Test
  void timeoutStopsTheQuery() throws SQLException {
    statement.setQueryTimeout(1);
    assertEquals(
        1013,
        assertThrows(SQLTimeoutException.class, () -> statement.execute(ENDLESS_WORK))
            .getErrorCode());
    assertEquals(1, firstRow("select 1 from dual").getInt(1));
  }

  @Test
  void closeOnCompletionWaitsForTheLastResult() throws SQLException {
    statement.closeOnCompletion();
    firstRow("select 1 from dual");
    ResultSet rows = firstRow("select 2 from dual");
    assertFalse(statement.isClosed());
    rows.close();
    assertTrue(statement.isClosed());
  }

  @Test
  void batchKeepsWhatCameBeforeAFailure() throws SQLException {
    statement.addBatch("create table t (n number(1))");
    statement.addBatch("insert into t values (1), (2)");
    assertArrayEquals(new int[] {0, 2}, statement.executeBatch());

    PreparedStatement insert = connection.prepareStatement("insert into t values (?)");
    for (int value : new int[] {3, 44, 5}) {
      insert.setInt(1, value);
      insert.addBatch();
    }
    BatchUpdateException failure = assertThrows(BatchUpdateException.class, insert::executeBatch);
    assertEquals(1438, failure.getErrorCode());
    assertArrayEquals(new int[] {1}, failure.getUpdateCounts());
    assertArrayEquals(new int[0], insert.executeBatch());
    assertTrue(connection.getAutoCommit());
    try (Connection other = connect()) {
      assertEquals(
          List.of("1", "2", "3"),
          lines(other.createStatement().executeQuery("select n from t order by n"), "n"));
    }
  }

  @Test
  void batchGivesEachRowItsOwnValuesInsideExpressions() throws SQLException {
    statement.execute("create table t (n number, s varchar2(9), k number default 7)");
    PreparedStatement insert =
        connection.prepareStatement(
            "insert into t values (-? + cast(? as number), upper(?) || 'x', default)");
    for (int row = 1; row <= 3; row++) {
      insert.setInt(1, row);
      insert.setString(2, row + "0");
      insert.setString(3, "a".repeat(row));
      insert.addBatch();
    }
    assertArrayEquals(new int[] {1, 1, 1}, insert.executeBatch());
    assertEquals(
        List.of("9Ax7", "18AAx7", "27AAAx7"),
        lines(statement.executeQuery("select n || s || k r from t order by n"), "r"));
  }
}
