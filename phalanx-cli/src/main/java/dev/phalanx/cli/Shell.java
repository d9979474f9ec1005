package dev.phalanx.cli;

import dev.phalanx.cli.output.Format;
import dev.phalanx.cli.output.TerminalText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs statements on one connection. Results go to one writer, and all else to the other. */
final class Shell {
  private static final Pattern CHANGES_ROWS =
      Pattern.compile("(?i)(insert|update|delete|merge|copy)\\b");

  private final Connection connection;
  private final Format format;
  private final Writer out;
  private final PrintWriter err;
  private volatile @Nullable Statement running;
  private boolean exited;

  Shell(Connection connection, Format format, Writer out, PrintWriter err) {
    this.connection = connection;
    this.format = format;
    this.out = out;
    this.err = err;
  }

  /** Whether a script has said EXIT. */
  boolean hasExited() {
    return exited;
  }

  /**
   * Runs a script as it is read. Returns false, having said why, at the first statement that fails.
   *
   * @param name what errors call the script; null for text that has just been typed
   */
  boolean runScript(@Nullable String name, BufferedReader script) throws IOException {
    StatementSplitter splitter = new StatementSplitter();
    while (!exited) {
      String line = script.readLine();
      if (line == null) {
        return runAll(name, splitter.finish());
      }
      if (!runAll(name, splitter.add(line))) {
        return false;
      }
    }
    return true;
  }

  /** Stops the running statement, if there is one. Any thread may call it. */
  void cancel() {
    Statement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException _) {
      // The statement has just ended.
    }
  }

  private boolean runAll(@Nullable String name, List<ScriptStatement> statements)
      throws IOException {
    for (ScriptStatement statement : statements) {
      if (StatementSplitter.isExit(statement.sql())) {
        exited = true;
        return true;
      }
      try {
        run(statement.sql());
      } catch (SQLException failure) {
        out.flush();
        statement
            .relocate(String.valueOf(failure.getMessage()))
            .lines()
            .map(TerminalText::printable)
            .forEach(err::println);
        if (name != null && statement.line() > 1) {
          err.println("Stopped in the statement at line " + statement.line() + " of " + name + ".");
        }
        return false;
      }
    }
    return true;
  }

  private void run(String sql) throws SQLException, IOException {
    long start = System.nanoTime();
    String outcome;
    try (Statement statement = connection.createStatement()) {
      running = statement;
      outcome = execute(statement, sql);
    } finally {
      running = null;
    }
    if (format == Format.TABLE) {
      err.printf(Locale.ROOT, "%s (%.3f s)%n", outcome, (System.nanoTime() - start) / 1e9);
    }
  }

  private String execute(Statement statement, String sql) throws SQLException, IOException {
    boolean isQuery;
    try {
      isQuery = statement.execute(sql);
    } finally {
      printWarnings(statement);
    }
    if (isQuery) {
      try (ResultSet result = statement.getResultSet()) {
        return rows(format.write(result, out)) + " selected";
      }
    }
    long count = statement.getLargeUpdateCount();
    return count > 0 || CHANGES_ROWS.matcher(sql).lookingAt() ? rows(count) + " affected" : "Done";
  }

  private void printWarnings(Statement statement) throws SQLException {
    for (SQLWarning warning = statement.getWarnings();
        warning != null;
        warning = warning.getNextWarning()) {
      err.println("Warning: " + TerminalText.printable(String.valueOf(warning.getMessage())));
    }
  }

  private static String rows(long count) {
    return count + (count == 1 ? " row" : " rows");
  }
}
