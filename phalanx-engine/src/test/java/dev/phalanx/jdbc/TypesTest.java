package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypesTest extends ConnectedTest {
  private static final String CREATE =
      """
      create table trips (began timestamp with time zone, seen timestamp with local time zone,
        took interval day to second(9), term interval year to month, code raw(4), weight binary_float)
      """;

  private static final ZonedDateTime BEGAN =
      ZonedDateTime.parse("1969-07-21T03:56:15.5+01:00[Europe/London]");
  private static final Duration TOOK = Duration.ofSeconds(-90_061, 7);

  @Test
  void boundValuesComeBackAfterReopening() throws SQLException {
    insertTrip();
    close();
    open();
    statement.execute("alter session set time_zone = '-05:00'");
    ResultSet row = firstRow("select * from trips");
    assertEquals(BEGAN, row.getObject(1, ZonedDateTime.class));
    assertEquals(BEGAN.toInstant(), row.getTimestamp(1).toInstant());
    assertEquals(BEGAN.toInstant().atOffset(ZoneOffset.ofHours(-5)), row.getObject(2));
    assertEquals(TOOK, row.getObject(3));
    assertEquals(Period.of(1, 2, 0), row.getObject(4));
    assertArrayEquals(new byte[] {0, -1}, row.getBytes("code"));
    assertEquals(0.1f, row.getObject(6));
    assertEquals(Types.TIMESTAMP_WITH_TIMEZONE, row.getMetaData().getColumnType(1));
    assertEquals(
        List.of("INTERVAL DAY(2) TO SECOND(9)"),
        lines(
            statement.executeQuery(
                "select data_type from user_tab_columns where column_name = 'TOOK'"),
            "data_type"));
  }

  @Test
  void copyReadsWhatGetStringWrites() throws SQLException, IOException {
    insertTrip();
    String[] columns = {"began", "seen", "took", "term", "code", "weight"};
    String line = lines(statement.executeQuery("select * from trips"), columns).getFirst();
    Path file = Files.writeString(directory.resolve("trips.csv"), line);
    statement.execute("copy trips from '" + file + "' (delimiter '|', header false)");
    assertEquals(
        List.of(line, line), lines(statement.executeQuery("select * from trips"), columns));
    assertEquals(1, firstRow("select count(*) from (select distinct * from trips)").getInt(1));
  }

  @Test
  void blocksAssignIntervalsToPlaceholders() throws SQLException {
    try (CallableStatement call = connection.prepareCall("begin ? := interval '2' hour; end;")) {
      call.registerOutParameter(1, Types.OTHER);
      call.execute();
      assertEquals(Duration.ofHours(2), call.getObject(1));
    }
  }

  private void insertTrip() throws SQLException {
    statement.execute(CREATE);
    try (PreparedStatement insert =
        connection.prepareStatement("insert into trips values (?, ?, ?, ?, ?, ?)")) {
      insert.setObject(1, BEGAN);
      insert.setObject(2, BEGAN.toOffsetDateTime());
      insert.setObject(3, TOOK);
      insert.setObject(4, Period.ofMonths(14));
      insert.setBytes(5, new byte[] {0, -1});
      insert.setFloat(6, 0.1f);
      insert.execute();
    }
  }
}
