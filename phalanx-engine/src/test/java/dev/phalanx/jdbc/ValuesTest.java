package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class ValuesTest extends ConnectedTest {
  @Test
  void boundValuesComeBackInJdbcsClasses() throws SQLException {
    Timestamp time = Timestamp.valueOf("2024-02-29 01:02:03.456789");
    assertEquals(new BigDecimal(Long.MIN_VALUE), echo(Long.MIN_VALUE));
    assertEquals(new BigDecimal("1.5"), echo(new BigDecimal("1.500")));
    assertEquals(0.1, echo(0.1f));
    assertEquals("né", echo("né"));
    assertEquals(true, echo(true));
    assertEquals(time, echo(time));
    assertEquals(time, echo(time.toInstant()));
    assertEquals(Timestamp.valueOf("2024-02-29 00:00:00"), echo(LocalDate.of(2024, 2, 29)));
    assertNull(echo(""));
    assertNull(echo(null));
  }

  @Test
  void valuesThatNoColumnHoldsAreRefused() {
    assertFails(17004, () -> echo(new Object()));
    assertFails(1426, () -> echo(new BigDecimal("1e126")));
    assertFails(1841, () -> echo(LocalDate.MAX));
    assertFails(1461, () -> echo("x".repeat(2_000_000)));
  }

  @Test
  void eachPlaceholderNeedsAValue() throws SQLException {
    PreparedStatement query = connection.prepareStatement("select :a + :a n from dual");
    assertEquals(2, query.getParameterMetaData().getParameterCount());
    query.setInt(1, 1);
    assertFails(17041, query::executeQuery);
    assertFails(17003, () -> query.setInt(3, 1));
    query.setObject(2, "2.345", Types.NUMERIC, 2);
    assertEquals("N", query.getMetaData().getColumnLabel(1));
    assertEquals(List.of("3.35"), lines(query.executeQuery(), "n"));
    query.setNull(1, Types.INTEGER);
    assertEquals(List.of("null"), lines(query.executeQuery(), "n"));
  }

  @Test
  void calendarGivesTheZone() throws SQLException {
    Calendar tokyo = Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo"));
    PreparedStatement query = connection.prepareStatement("select ? from dual");
    query.setTimestamp(1, Timestamp.from(Instant.EPOCH), tokyo);
    ResultSet rows = query.executeQuery();
    assertTrue(rows.next());
    assertEquals("1970-01-01 09:00:00", rows.getString(1));
    assertEquals(Instant.EPOCH, rows.getTimestamp(1, tokyo).toInstant());
  }

  @Test
  void gettersConvert() throws SQLException {
    ResultSet rows =
        firstRow(
            "select -2.75, ' 12 ', date '2024-02-29', '2024-02-29', cast(null as number), 1e-7 from dual");
    assertEquals(-2, rows.getInt(1));
    assertEquals(-2.75, rows.getDouble(1));
    assertTrue(rows.getBoolean(1));
    assertEquals(12, rows.getLong(2));
    assertEquals(Date.valueOf("2024-02-29"), rows.getDate(3));
    assertEquals(LocalDate.of(2024, 2, 29), rows.getObject(4, LocalDate.class));
    assertFalse(rows.wasNull());
    assertEquals(0, rows.getInt(5));
    assertTrue(rows.wasNull());
    assertEquals("0.0000001", rows.getString(6));
  }

  @Test
  void gettersRefuseWhatDoesNotFit() throws SQLException {
    ResultSet rows = firstRow("select 2147483648, 1e19, 'x', date '2024-02-29' from dual");
    assertFails(17026, () -> rows.getInt(1));
    assertFails(17026, () -> rows.getLong(2));
    assertFails(17004, () -> rows.getDouble(3));
    assertFails(17004, () -> rows.getLong(4));
    assertFails(17003, () -> rows.getLong(5));
    assertFails(17006, () -> rows.getLong("missing"));
    assertFalse(rows.next());
    assertTrue(rows.isAfterLast());
    assertFails(17011, () -> rows.getLong(1));
  }

  @Test
  void metaDataFollowsDeclaredTypes() throws SQLException {
    statement.execute("create table t (a number, b number(7, 2), c date, \"d\" char(3))");
    statement.execute("insert into t values (1, 1, null, 'x')");
    ResultSetMetaData columns = firstRow("select * from t").getMetaData();
    List<String> described = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      described.add(
          columns.getColumnLabel(column)
              + " "
              + JDBCType.valueOf(columns.getColumnType(column))
              + " "
              + columns.getPrecision(column)
              + " "
              + columns.getScale(column));
    }
    assertEquals(
        List.of("A NUMERIC 0 0", "B NUMERIC 7 2", "C TIMESTAMP 19 0", "d CHAR 3 0"), described);
  }

  private Object echo(Object value) throws SQLException {
    try (PreparedStatement query = connection.prepareStatement("select ? from dual")) {
      query.setObject(1, value);
      ResultSet rows = query.executeQuery();
      assertTrue(rows.next());
      return rows.getObject(1);
    }
  }
}
