package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a database of its own. */
abstract class ConnectedTest {
  @TempDir Path directory;
  Connection connection;
  Statement statement;

  @BeforeEach
  void open() throws SQLException {
    connection = connect();
    statement = connection.createStatement();
  }

  @AfterEach
  void close() throws SQLException {
    connection.close();
  }

  Connection connect() throws SQLException {
    return DriverManager.getConnection("jdbc:phalanx:" + directory);
  }

  /** The result, on its first row. */
  ResultSet firstRow(String query) throws SQLException {
    ResultSet rows = statement.executeQuery(query);
    assertTrue(rows.next());
    return rows;
  }

  /** Each remaining row, as the texts of those columns between bars. */
  static List<String> lines(ResultSet rows, String... labels) throws SQLException {
    List<String> lines = new ArrayList<>();
    while (rows.next()) {
      StringJoiner line = new StringJoiner("|");
      for (String label : labels) {
        line.add(rows.getString(label));
      }
      lines.add(line.toString());
    }
    return lines;
  }

  static void assertFails(int code, Executable call) {
    SQLException failure = assertThrows(SQLException.class, call);
    assertEquals(code, failure.getErrorCode(), failure.getMessage());
  }
}
