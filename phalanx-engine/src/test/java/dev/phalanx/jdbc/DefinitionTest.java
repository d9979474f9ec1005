package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefinitionTest extends ConnectedTest {
  @Test
  void savepointsUndoPartOfATransaction() throws SQLException {
    statement.execute("create table t (n number)");
    assertTrue(connection.getMetaData().supportsSavepoints());
    assertFails(17273, connection::setSavepoint);
    connection.setAutoCommit(false);
    statement.execute("insert into t values (1)");
    Savepoint unnamed = connection.setSavepoint();
    statement.execute("insert into t values (2)");
    Savepoint named = connection.setSavepoint("second");
    statement.execute("insert into t values (4)");
    statement.execute("rollback to second");
    assertEquals(3, firstRow("select sum(n) from t").getInt(1));
    assertEquals("second", named.getSavepointName());
    assertFails(17068, unnamed::getSavepointName);

    connection.releaseSavepoint(named);
    assertFails(1086, () -> connection.rollback(named));
    try (Connection other = connect()) {
      assertFails(17068, () -> other.releaseSavepoint(unnamed));
    }
    connection.rollback(unnamed);
    connection.commit();
    assertEquals(1, firstRow("select sum(n) from t").getInt(1));
  }

  @Test
  void metadataFollowsTheDefinition() throws SQLException {
    statement.execute("create table t (a number default 1 + 2, b date not null)");
    statement.execute("alter table t modify (a not null, b null)");
    ResultSet columns = connection.getMetaData().getColumns(null, null, "T", null);
    assertEquals(List.of("1 + 2|NO", "null|YES"), lines(columns, "COLUMN_DEF", "IS_NULLABLE"));
  }

  @Test
  void cursorsKeepTheOldTableAndPreparedStatementsGetTheNew() throws SQLException {
    statement.execute("create table t as select level n from dual connect by level <= 100000");
    try (PreparedStatement query = connection.prepareStatement("select * from t")) {
      ResultSet open = query.executeQuery();
      statement.execute("alter table t add m number");
      statement.execute("alter table t drop column n");
      statement.execute("truncate table t");
      assertEquals(100_000, lines(open, "n").size());
      ResultSet fresh = query.executeQuery();
      assertEquals("M", fresh.getMetaData().getColumnName(1));
      assertFalse(fresh.next());
    }
  }

  @Test
  void statisticsAreGatheredThroughTheCallEscape() throws SQLException {
    statement.execute("create table t (n number)");
    try (CallableStatement call =
        connection.prepareCall("{call dbms_stats.gather_table_stats(user, tabname => ?)}")) {
      call.setString(1, "t");
      call.execute();
    }
    assertEquals(1, firstRow("select count(last_analyzed) from user_tables").getInt(1));
  }

  @Test
  void aBackupHasWhatWasCommitted(@TempDir Path backups) throws SQLException {
    Path copy = backups.resolve("first");
    String backup = "call dbms_backup.create_backup('" + copy + "')";
    statement.execute("create table t as select level n from dual connect by level <= 100000");
    connection.setAutoCommit(false);
    statement.execute("delete from t");
    statement.execute(backup);
    assertFails(27038, () -> statement.execute(backup));
    connection.commit();
    try (Connection restored = DriverManager.getConnection("jdbc:phalanx:" + copy)) {
      ResultSet rows = restored.createStatement().executeQuery("select sum(n) s from t");
      assertEquals(List.of("5000050000"), lines(rows, "s"));
    }
  }
}
