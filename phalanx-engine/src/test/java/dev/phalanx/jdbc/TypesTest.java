package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.LocalDateTime;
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

  @Test
  void largeObjectsAndStreamsAreWholeValues() throws SQLException, IOException {
    String text = "é".repeat(200_000);
    byte[] bytes = {1, 2, 3};
    statement.execute("create table notes (body clob, picture blob)");
    try (PreparedStatement insert =
        connection.prepareStatement("insert into notes values (?, ?)")) {
      Clob body = connection.createClob();
      body.setString(1, text);
      insert.setClob(1, body);
      insert.setBytes(2, bytes);
      insert.execute();
      insert.setCharacterStream(1, new StringReader(text + "rest"), text.length());
      insert.setBinaryStream(2, new ByteArrayInputStream(bytes));
      insert.execute();
    }
    Path file = Files.writeString(directory.resolve("notes.csv"), text + ",010203");
    statement.execute("copy notes from '" + file + "' (header false)");

    ResultSet row = firstRow("select body, picture, count(*) from notes group by body, picture");
    assertEquals(Types.CLOB, row.getMetaData().getColumnType(1));
    assertEquals(text, row.getClob("body").getSubString(1, Integer.MAX_VALUE));
    assertEquals(3, row.getBlob(2).length());
    assertEquals(3, row.getInt(3));
  }

  @Test
  void boundNanosecondsAreRoundedUnlessTheColumnPromisesThem() throws SQLException {
    LocalDateTime time = LocalDateTime.parse("2024-03-09T10:11:12.123456789");
    statement.execute("create table moments (coarse timestamp, fine timestamp(9) with time zone)");
    try (PreparedStatement insert =
        connection.prepareStatement("insert into moments values (?, ?)")) {
      insert.setObject(1, time);
      insert.setObject(2, BEGAN, Types.TIMESTAMP_WITH_TIMEZONE);
      insert.execute();
      insert.setObject(2, time);
      assertFails(1880, insert::execute);
      insert.setObject(2, time.atZone(BEGAN.getZone()));
      assertFails(1880, insert::execute);
    }
    assertEquals("2024-03-09 10:11:12.123457", firstRow("select coarse from moments").getString(1));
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
