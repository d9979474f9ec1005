package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DamagedTableTest extends ConnectedTest {
  @Test
  void theDictionaryStillListsEveryTable() throws SQLException, IOException {
    statement.execute("create table kept as select 1 n from dual");
    statement.execute("create table lost as select level n from dual connect by level <= 200000");
    close();
    try (DirectoryStream<Path> segments = Files.newDirectoryStream(directory, "*.segment")) {
      for (Path segment : segments) {
        Files.delete(segment);
      }
    }
    open();

    assertFails(27072, () -> firstRow("select sum(n) from lost"));
    assertEquals(
        List.of("KEPT|1", "LOST|200000"),
        lines(
            statement.executeQuery("select * from user_tables order by 1"),
            "table_name",
            "num_rows"));
    assertEquals(
        List.of("KEPT|1", "LOST|null"),
        lines(
            statement.executeQuery("select * from user_tab_columns order by 1"),
            "table_name",
            "num_distinct"));
    statement.execute("drop table lost");
  }
}
