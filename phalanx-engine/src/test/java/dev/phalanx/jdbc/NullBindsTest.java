package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import org.junit.jupiter.api.Test;

class NullBindsTest {
  @Test
  void aNullDateTakesPartInDateArithmetic() throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:phalanx:mem:null-arithmetic");
        PreparedStatement query =
            connection.prepareStatement(
                "select count(*) from dual where ? is null or date '2020-01-01' < trunc(?) + 1")) {
      query.setNull(1, Types.TIMESTAMP);
      query.setDate(2, null);
      assertEquals("1", valueOf(query.executeQuery()));
    }
  }

  @Test
  void aNullDateDoesNotRoundTheTimestampBesideIt() throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:phalanx:mem:null-rounding");
        PreparedStatement query =
            connection.prepareStatement(
                "select to_char(nvl(?, timestamp '2020-01-01 00:00:00.5'), 'ff1') from dual")) {
      query.setTimestamp(1, null);
      assertEquals("5", valueOf(query.executeQuery()));
    }
  }

  @Test
  void aBatchMayMixNullDatesWithOtherTypes() throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:phalanx:mem:null-batch");
        Statement statement = connection.createStatement()) {
      statement.execute("create table events (moment timestamp with time zone)");
      try (PreparedStatement insert =
          connection.prepareStatement("insert into events values (?)")) {
        insert.setNull(1, Types.TIMESTAMP);
        insert.addBatch();
        insert.setString(1, "01-JAN-20 10.00.00.5 AM +01:00");
        insert.addBatch();
        insert.setTimestamp(1, Timestamp.valueOf("2020-01-01 00:00:00.5"));
        insert.addBatch();
        insert.executeBatch();
      }
      assertEquals("2", valueOf(statement.executeQuery("select count(moment) from events")));
    }
  }

  private static String valueOf(ResultSet rows) throws SQLException {
    rows.next();
    return rows.getString(1);
  }
}
