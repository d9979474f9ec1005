package dev.phalanx.jdbc;

import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Pattern;

/**
 * Jazzer's target. Any text must be parsed, bound and planned, or refused with an error of its own,
 * never an internal one. Nothing is run, so no input changes the database or reads a file.
 */
public final class StatementFuzzer {
  private static final int INTERNAL_ERROR = 600;
  private static final Pattern PLANNED =
      Pattern.compile(
          "[\\s(]*(select|with|values|insert|update|delete|merge)\\b", Pattern.CASE_INSENSITIVE);

  private StatementFuzzer() {}

  /** The database of a run of Jazzer, which lasts as long as its process. */
  private static final class Shared {
    static final Connection CONNECTION = open();
  }

  public static void fuzzerTestOneInput(byte[] input) {
    check(Shared.CONNECTION, new String(input, StandardCharsets.UTF_8));
  }

  static void createTables(Statement statement) throws SQLException {
    statement.execute(
        "create table t as select level n, level g, level / 4 x, 2d y, 'x' || level s, sysdate d from dual connect by level <= 5");
    statement.execute(
        "create table emp as select n id, n - 1 boss, s name, g dept, x salary, d hired from t");
    statement.execute("create table dept as select g dept, n id, s title, s name from t");
    statement.execute("create table edge as select n a, g b from t");
  }

  static void check(Connection connection, String text) {
    try (Statement statement = connection.createStatement()) {
      if (PLANNED.matcher(text).lookingAt()) {
        statement.execute("explain plan for " + text);
      } else {
        connection.prepareStatement(text).close();
      }
    } catch (SQLException e) {
      if (e.getErrorCode() == INTERNAL_ERROR) {
        throw new AssertionError(text, e);
      }
    }
  }

  private static Connection open() {
    try {
      Connection connection = DriverManager.getConnection("jdbc:phalanx:mem:fuzz");
      try (Statement statement = connection.createStatement()) {
        createTables(statement);
      }
      return connection;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
