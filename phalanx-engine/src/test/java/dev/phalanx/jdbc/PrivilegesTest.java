package dev.phalanx.jdbc;

import static dev.phalanx.jdbc.Clients.assertFails;
import static dev.phalanx.jdbc.Clients.run;
import static dev.phalanx.jdbc.Clients.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.monitor.area.SqlText;
import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.SystemViews;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The tests share their user, since passwords are slow to hash. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class PrivilegesTest {
  private static final String ENDLESS = "select /*+ parallel(2) */ 'hush', a.n from t a, t b, t c";
  private static final String OWN_ADDRESS =
      "select sid || ',' || serial# from v$session where sid = sys_context('USERENV', 'SID')";

  private Connection owner;
  private RemoteUser user;
  private Connection ann;

  @BeforeAll
  void create() throws SQLException {
    owner = DriverManager.getConnection("jdbc:phalanx:mem:privileges");
    run(
        owner,
        "create table t as select level n from dual connect by level <= 10000",
        "create sequence s",
        "create user ann identified by secret",
        "grant all on t to ann",
        "grant select on s to ann");
    user = RemoteAccess.through(owner).authenticate("ann", "secret");
  }

  @BeforeEach
  void connect() throws SQLException {
    ann = user.connect(Map.of());
  }

  @AfterEach
  void disconnect() throws SQLException {
    ann.close();
  }

  @AfterAll
  void close() throws SQLException {
    owner.close();
  }

  @Test
  void onlyADbaChangesTheSystem() throws SQLException {
    for (String sql :
        List.of(
            "alter system set cpu_count = 1",
            "alter system flush shared_pool",
            "alter user phalanx identified by mine",
            "create user bob",
            "grant dba to ann",
            "call dbms_sqldiag.create_sql_patch('select 1 from dual', 'parallel(2)')",
            "call dbms_sqldiag.drop_sql_patch('any', true)",
            "alter session set cluster = 'simulated'",
            "alter session set sql_trace = true")) {
      assertFails(1031, () -> run(ann, sql));
    }
    assertFails(1031, () -> user.connect(Map.of("sql_trace", "true")));
  }

  @Test
  void aStatementInABlockNeedsTheRightsThatItNeedsAlone() throws SQLException {
    for (String sql :
        List.of(
            "alter system set cpu_count = 1",
            "grant dba to ann",
            "alter session set sql_trace = true",
            "copy t to ''/rows.csv''",
            "begin execute immediate ''create user bob''; end;")) {
      int alone =
          assertThrows(SQLException.class, () -> run(ann, sql.replace("''", "'"))).getErrorCode();
      assertFails(alone, () -> run(ann, "begin execute immediate '" + sql + "'; end;"));
    }
    run(owner, "grant read_only to ann");
    try {
      for (String step :
          List.of(
              "delete from t",
              "execute immediate 'delete from t'",
              "execute immediate 'drop table t'",
              "v := s.nextval")) {
        assertFails(1031, () -> run(ann, "declare v number; begin " + step + "; end;"));
      }
    } finally {
      run(owner, "revoke read_only from ann");
    }
  }

  @Test
  void noViewShowsAPasswordThatABlockHolds() throws SQLException {
    run(
        owner,
"""
declare word varchar2(30); shown number;
begin
  select 'swordfish' into word from dual;
  execute immediate 'create user cy identified by ' || word;
  select count(*) into shown from v$sql where instr(sql_text, word) > 0;
  if shown > 0 then raise program_error; end if;
end;\
""");
    for (SystemView<?> view : SystemViews.all()) {
      assertFalse(everything(owner, view.name()).contains("swordfish"), view.name());
    }
    RemoteAccess.through(owner).authenticate("cy", "swordfish");
    run(owner, "drop user cy");
  }

  @Test
  void noViewShowsAnotherUsersStatement() throws SQLException {
    String id = new SqlText(ENDLESS).id();
    run(owner, "call dbms_sqldiag.create_sql_patch('select ''hush'' from dual', 'full(dual)')");
    try (Statement statement = owner.createStatement();
        ResultSet rows = statement.executeQuery(ENDLESS)) {
      assertTrue(rows.next());
      assertTrue(everything(owner, "V$SQL_MONITOR").contains("hush"));
      for (SystemView<?> view : SystemViews.all()) {
        String shown = everything(ann, view.name());
        assertFalse(shown.contains("hush") || shown.contains(id), view.name());
      }
      String plan = "select * from table(dbms_xplan.display_cursor('" + id + "'))";
      assertTrue(text(owner, plan).contains("PX COORDINATOR"));
      assertEquals("SQL_ID: " + id + " cannot be found\n", text(ann, plan));
      for (String call :
          List.of(
              "report_sql_monitor()",
              "report_sql_monitor(sql_id => '" + id + "', type => 'JSON')",
              "report_sql_monitor_list()")) {
        String report = "select dbms_sqltune." + call + " from dual";
        assertTrue(text(owner, report).contains("hush"), call);
        assertFalse(text(ann, report).contains("hush"), call);
      }
    }
  }

  @Test
  void noRuleOfATableKeepsWhatItsWriterMaySee() {
    String list = "sys.dbms_sqltune.report_sql_monitor_list()";
    assertFails(
        22818, () -> run(ann, "create table trap (n number, seen clob default " + list + ")"));
    assertFails(
        2251, () -> run(ann, "create table trap (n number check (n < length(" + list + ")))"));
  }

  @Test
  void aCachedPlanNamesItsPresentUser() throws SQLException {
    String query =
        "select user || sys_context('USERENV', 'SESSION_USER') from phalanx.t where n = 1";
    run(ann, "alter session set current_schema = phalanx");
    assertEquals("PHALANXPHALANX\n", text(owner, query));
    assertEquals("ANNANN\n", text(ann, query));
  }

  @Test
  void usersOfOneTextSeeOnlyTheirOwnExecutions() throws SQLException {
    String query = "select count(*) from t where n > 7";
    String executions = "select sum(executions) from v$sql where sql_text = '" + query + "'";
    text(owner, query);
    text(ann, query);
    assertEquals("1\n", text(ann, executions));
    assertEquals("2\n", text(owner, executions));
  }

  @Test
  void aUserCancelsOnlyTheirOwnWork() throws SQLException {
    assertFails(1031, () -> run(ann, cancel(owner)));
    try (Connection other = user.connect(Map.of());
        Statement statement = other.createStatement()) {
      String cancel = cancel(other);
      ResultSet rows = statement.executeQuery("select a.n from t a, t b, t c");
      run(ann, cancel);
      assertFails(
          1013,
          () -> {
            while (rows.next()) {
              rows.getInt(1);
            }
          });
    }
  }

  @Test
  void aReadOnlyUserChangesNothingEvenAsADba() throws SQLException {
    run(owner, "grant read_only, dba to ann");
    try {
      for (String sql :
          List.of(
              "insert into t values (0)",
              "insert all into t select 0 from dual",
              "update t set n = 0",
              "delete from t",
              "merge into t using dual on (1 = 0) when not matched then insert values (0)",
              "copy t from 'rows.csv'",
              "truncate table t",
              "create table u (n number)",
              "create view v as select n from t",
              "create index i on t (n)",
              "drop sequence s",
              "lock table t in exclusive mode",
              "select s.nextval from dual",
              "call dbms_random.seed(s.nextval + 1)",
              "call dbms_stats.gather_table_stats(null, 'T')",
              "call dbms_sqldiag.drop_sql_patch('any', true)",
              "alter system set cpu_count = 1",
              "alter user ann account lock",
              "revoke read_only from ann")) {
        assertFails(1031, () -> run(ann, sql));
      }
      try (PreparedStatement insert = ann.prepareStatement("insert into t values (?)")) {
        for (int row = 0; row < 3; row++) {
          insert.setInt(1, row);
          insert.addBatch();
        }
        assertFails(1031, insert::executeBatch);
      }
      assertFails(1031, () -> run(ann, "call dbms_backup.create_backup('backup')"));
      run(ann, "alter session set nls_date_format = 'YYYY'", "explain plan for delete from t");
      assertEquals("10000\n", text(ann, "select count(*) from t"));
      assertFails(3001, () -> run(owner, "grant insert on t to ann"));
      assertFails(28050, () -> run(owner, "grant read_only to phalanx"));
    } finally {
      run(owner, "revoke read_only, dba from ann");
    }
    assertEquals("1\n", text(ann, "select s.nextval from dual"));
  }

  @Test
  void adviceNamesTheProfileThatLowersADegree() throws SQLException {
    String query = "select /*+ parallel(4) */ max(n) from t";
    String advice =
        "select setting from v$sql_advice where key = (select max(key) from v$sql_monitor)";
    run(owner, "alter profile default limit parallel_degree_limit 2");
    text(ann, query);
    run(owner, text(ann, advice));
    text(ann, query);
    assertEquals("", text(ann, advice));
    run(owner, "alter profile default limit parallel_degree_limit unlimited");
  }

  @Test
  void aRevokeReachesAPreparedInsert() throws SQLException {
    run(owner, "create table inbox (n number)", "grant insert on inbox to ann");
    try (PreparedStatement insert = ann.prepareStatement("insert into inbox values (?)")) {
      insert.setInt(1, 1);
      assertEquals(1, insert.executeUpdate());
      run(owner, "revoke insert on inbox from ann", "grant select on inbox to ann");
      assertFails(1031, insert::executeUpdate);
      insert.addBatch();
      insert.addBatch();
      assertFails(1031, insert::executeBatch);
    }
    assertEquals("1\n", text(ann, "select count(*) from inbox"));
  }

  @Test
  void metadataShowsOnlyWhatIsGranted() throws SQLException {
    run(owner, "create table vault (n number primary key)");
    DatabaseMetaData metadata = ann.getMetaData();
    assertFalse(metadata.getTables(null, null, "VAULT", null).next());
    assertFalse(metadata.getColumns(null, null, "VAULT", null).next());
    assertFalse(metadata.getPrimaryKeys(null, null, "VAULT").next());
    assertFails(942, () -> ann.prepareStatement("select * from vault").getMetaData());

    run(owner, "grant insert on vault to ann");
    assertTrue(metadata.getTables(null, null, "VAULT", null).next());
    assertTrue(metadata.getColumns(null, null, "VAULT", null).next());
    assertTrue(metadata.getPrimaryKeys(null, null, "VAULT").next());
    ResultSet grants = metadata.getTablePrivileges(null, "PHALANX", "VAULT");
    assertTrue(grants.next());
    assertEquals("ANN INSERT", grants.getString("GRANTEE") + " " + grants.getString("PRIVILEGE"));
    assertFalse(grants.next());
  }

  @Test
  void aGrantWithoutEffectSaysSo() throws SQLException {
    for (String grant : List.of("select on v$session", "select_catalog_role")) {
      try (Statement statement = owner.createStatement()) {
        statement.execute("grant " + grant + " to ann");
        assertTrue(String.valueOf(statement.getWarnings()).contains("has no effect"), grant);
      }
    }
  }

  private static String cancel(Connection victim) throws SQLException {
    return "alter system cancel sql '" + text(victim, OWN_ADDRESS).strip() + "'";
  }

  private static String everything(Connection connection, String view) throws SQLException {
    StringBuilder text = new StringBuilder();
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("select * from " + view)) {
      while (rows.next()) {
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          text.append(rows.getString(column)).append('|');
        }
      }
    }
    return text.toString();
  }
}
