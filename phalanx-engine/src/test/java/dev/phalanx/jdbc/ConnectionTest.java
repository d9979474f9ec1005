package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLSyntaxErrorException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class ConnectionTest extends ConnectedTest {
  @Test
  void driverTakesOnlyItsOwnUrls() throws SQLException {
    assertNull(new PhalanxDriver().connect("jdbc:other:x", new Properties()));
    assertFails(17068, () -> DriverManager.getConnection("jdbc:phalanx:"));
  }

  @Test
  void memoryDatabaseOutlivesItsConnections() throws SQLException {
    String url = "jdbc:phalanx:mem:" + getClass().getSimpleName();
    try (Connection first = DriverManager.getConnection(url)) {
      first.createStatement().execute("create table t as select 7 n from dual");
    }
    try (Connection second = DriverManager.getConnection(url)) {
      assertEquals(
          List.of("7"), lines(second.createStatement().executeQuery("select n from t"), "n"));
    }
  }

  @Test
  void othersSeeOnlyWhatIsCommitted() throws SQLException {
    statement.execute("create table t (n number)");
    assertFails(17273, connection::commit);
    connection.setAutoCommit(false);
    try (Connection other = connect();
        Statement reader = other.createStatement()) {
      statement.execute("insert into t values (1)");
      connection.rollback();
      statement.execute("insert into t values (2)");
      assertEquals(List.of(), lines(reader.executeQuery("select n from t"), "n"));
      connection.commit();
      statement.execute("insert into t values (3)");
      connection.close();
      assertEquals(List.of("2"), lines(reader.executeQuery("select n from t"), "n"));
    }
  }

  @Test
  void closingClosesStatementsAndResults() throws SQLException {
    ResultSet rows = firstRow("select 1 from dual");
    connection.close();
    assertFalse(connection.isValid(0));
    assertTrue(statement.isClosed());
    assertFails(17010, () -> rows.getInt(1));
    assertFails(17008, connection::createStatement);
  }

  @Test
  void errorsHaveTheirSubclassAndState() throws SQLException {
    statement.execute("create table t (n number not null)");
    assertError(SQLSyntaxErrorException.class, 936, "42000", "select from t");
    assertError(SQLSyntaxErrorException.class, 942, "42000", "select * from missing");
    assertError(SQLDataException.class, 1476, "22012", "select 1 / 0 from dual");
    assertError(
        SQLIntegrityConstraintViolationException.class,
        1400,
        "23000",
        "insert into t values (null)");
    assertError(
        SQLFeatureNotSupportedException.class, 3001, "0A000", "flashback table t to before drop");
  }

  @Test
  void metaDataListsTablesAndColumns() throws SQLException {
    statement.execute("create table a_b (id number(9, 2) not null, note varchar2(5), day date)");
    statement.execute("create table axb (id number)");
    DatabaseMetaData metaData = connection.getMetaData();
    assertEquals(
        List.of("AXB", "A_B"),
        lines(metaData.getTables(null, null, "%", new String[] {"TABLE"}), "TABLE_NAME"));
    assertEquals(List.of(), lines(metaData.getTables(null, "ELSEWHERE", "%", null), "TABLE_NAME"));
    assertEquals(
        List.of("1|ID|NUMBER|9|2|NO", "2|NOTE|VARCHAR2|5|null|YES", "3|DAY|DATE|19|0|YES"),
        lines(
            metaData.getColumns(null, "%", "A\\_B", null),
            "ORDINAL_POSITION",
            "COLUMN_NAME",
            "TYPE_NAME",
            "COLUMN_SIZE",
            "DECIMAL_DIGITS",
            "IS_NULLABLE"));
    assertEquals(List.of(), lines(metaData.getPrimaryKeys(null, null, "AXB"), "COLUMN_NAME"));
  }

  @Test
  void everyListedTypeCanBeDeclared() throws SQLException {
    ResultSet types = connection.getMetaData().getTypeInfo();
    assertTrue(types.isBeforeFirst());
    while (types.next()) {
      String size =
          types.getString("CREATE_PARAMS") == null ? "" : "(" + types.getInt("PRECISION") + ")";
      ResultSet rows =
          firstRow("select cast(null as " + types.getString("TYPE_NAME") + size + ") from dual");
      assertEquals(types.getInt("DATA_TYPE"), rows.getMetaData().getColumnType(1));
    }
  }

  private void assertError(Class<? extends SQLException> type, int code, String state, String sql) {
    SQLException failure = assertThrows(type, () -> statement.execute(sql));
    assertEquals(code, failure.getErrorCode());
    assertEquals(state, failure.getSQLState());
  }
}
