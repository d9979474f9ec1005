package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.sql.Types;
import java.util.List;
import org.junit.jupiter.api.Test;

final class MonitoringTest extends ConnectedTest {
  @Test
  void eachUnusedHintIsAWarningOfEveryExecution() throws SQLException {
    statement.execute("create table t as select 1 n from dual");
    String query = "select /*+ paralel(2) full(t) full(u) */ n from t";
    for (String sql :
        List.of(query, query, "explain plan for " + query, "explain analyze " + query)) {
      statement.execute(sql);
      SQLWarning first = statement.getWarnings();
      assertTrue(first.getMessage().contains("paralel(2)"), first.getMessage());
      assertTrue(first.getNextWarning().getMessage().contains("full(u)"));
      assertNull(first.getNextWarning().getNextWarning());
    }
    statement.execute("select /*+ full(t) */ n from t");
    assertNull(statement.getWarnings());
    statement.execute("delete /*+ nonsense */ from t");
    assertEquals("01000", statement.getWarnings().getSQLState());
    statement.clearWarnings();
    assertNull(statement.getWarnings());
  }

  @Test
  void fewerServersThanAskedForAreAWarning() throws SQLException {
    statement.execute("create table t as select 1 n from dual");
    statement.execute("alter system set pga_aggregate_target = 4M");
    statement.execute("select /*+ parallel(20) */ n from t");
    assertTrue(statement.getWarnings().getMessage().contains("at degree 8, not 20"));
  }

  @Test
  void explainIsAQueryThatTakesValues() throws SQLException {
    statement.execute("create table t as select level n from dual connect by level <= 9");
    try (PreparedStatement explain =
        connection.prepareStatement("explain analyze select n from t where n > ?")) {
      assertEquals("PLAN_TABLE_OUTPUT", explain.getMetaData().getColumnLabel(1));
      explain.setInt(1, 6);
      String plan = String.join("\n", lines(explain.executeQuery(), "PLAN_TABLE_OUTPUT"));
      assertTrue(plan.matches("(?s).*TABLE ACCESS FULL[^\n]* 3 \\|00:.*"), plan);
    }
  }

  @Test
  void aRunningStatementCanBeWatched() throws SQLException {
    statement.execute("create table t as select level n from dual connect by level <= 500000");
    String watch =
        "select status, sign(sum(output_rows)) seen from v$sql_plan_monitor join v$sql using (sql_id)"
            + " where sql_text like '%watched%' group by status";
    try (Statement watched = connection.createStatement()) {
      assertTrue(watched.executeQuery("select /*+ parallel(2) */ n watched from t").next());
      assertEquals(List.of("EXECUTING|1"), lines(statement.executeQuery(watch), "STATUS", "SEEN"));
      assertTrue(
          firstRow("select * from dbms_xplan.display_cursor()")
              .getString(1)
              .endsWith("(still executing)"));
    }
    assertEquals(
        List.of("DONE (FIRST N ROWS)|1"), lines(statement.executeQuery(watch), "STATUS", "SEEN"));
  }

  @Test
  void oldStatementsAreForgottenButBriefOnesEvictNoParallelExecution() throws SQLException {
    statement.execute("create table t as select level n from dual connect by level <= 100");
    lines(statement.executeQuery("select /*+ parallel(2) */ n from t"));
    String comment = " /* " + "x".repeat(100_000) + " */";
    for (int number = 0; number < 100; number++) {
      lines(statement.executeQuery("select " + number + comment));
    }
    assertFalse(
        statement.executeQuery("select 1 from v$sql where sql_text like 'select 0 %'").next());
    assertEquals(
        32_767,
        firstRow("select length(sql_fulltext) from v$sql where sql_text like 'select 99 %'")
            .getInt(1));
    assertEquals(
        2,
        firstRow("select count(*) from v$sql_plan_monitor where plan_operation = 'PX BLOCK'")
            .getInt(1));
  }

  @Test
  void callsTakeAndGiveValues() throws SQLException {
    for (String sql :
        List.of(
            "{? = call dbms_sqldiag.create_sql_patch(?, ?, name => 'p')}",
            "begin :name := dbms_sqldiag.create_sql_patch(:text, :hints, 'p'); end;")) {
      try (CallableStatement create = connection.prepareCall(sql)) {
        create.registerOutParameter(1, Types.VARCHAR);
        create.setString(2, "select * from dual where 1 = ?");
        create.setString(3, "no_parallel");
        assertFalse(create.execute());
        assertEquals("p", create.getString(1));
        assertFails(17003, () -> create.getString(2));
      }
      statement.execute("{call dbms_sqldiag.drop_sql_patch('p')}");
    }
    assertEquals(0, firstRow("select count(*) from dba_sql_patches").getInt(1));
  }

  @Test
  void patchesSurviveACheckpoint() throws SQLException {
    statement.execute("call dbms_sqldiag.create_sql_patch('select 1', 'no_parallel', 'kept')");
    String description = "x".repeat(30_000);
    for (int round = 0; round < 40; round++) {
      statement.execute(
          "call dbms_sqldiag.create_sql_patch('select 2', 'no_parallel', 'gone', '"
              + description
              + "')");
      statement.execute("call dbms_sqldiag.drop_sql_patch('gone')");
    }
    close();
    open();
    try (ResultSet patches = statement.executeQuery("select name from dba_sql_patches")) {
      assertEquals(List.of("kept"), lines(patches, "NAME"));
    }
  }
}
