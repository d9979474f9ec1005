package dev.phalanx.jdbc;

import dev.phalanx.jdbc.mapping.DriverError;
import dev.phalanx.jdbc.mapping.Errors;
import dev.phalanx.jdbc.result.PhalanxResultSet;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.Result;
import dev.phalanx.sql.ParsedStatement;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/** Runs statements and keeps the latest outcome. Any thread may cancel or close it. */
sealed class PhalanxStatement extends LimitedStatement implements PhalanxResultSet.Owner
    permits LimitedPreparedStatement {
  private static final long NO_COUNT = -1;
  private static final String WARNING_STATE = "01000";

  /** A statement with a value for each of its placeholders. */
  record Request(ParsedStatement statement, List<@Nullable Object> binds) {
    boolean isQuery() {
      return statement.returnsRows();
    }
  }

  final PhalanxConnection connection;
  private final List<Request> batch = new ArrayList<>();

  /** A set, because every statement of a batch may give the same ones. */
  private final Set<String> warnings = new CopyOnWriteArraySet<>();

  private Map<Integer, @Nullable Object> outputs = Map.of();
  private int timeoutSeconds;
  private long maxRows;
  private int fetchSize;
  private long updateCount = NO_COUNT;
  private volatile boolean closesOnCompletion;
  private volatile @Nullable Execution execution;
  private volatile @Nullable ResultSet result;
  private volatile boolean closed;

  PhalanxStatement(PhalanxConnection connection) {
    this.connection = connection;
  }

  /** The request for a method that is given a statement's text. */
  Request request(String sql) throws SQLException {
    checkOpen();
    return new Request(connection.parse(sql), List.of());
  }

  @Override
  public final boolean execute(String sql) throws SQLException {
    return run(request(sql));
  }

  @Override
  public final ResultSet executeQuery(String sql) throws SQLException {
    return runQuery(request(sql));
  }

  @Override
  public final int executeUpdate(String sql) throws SQLException {
    return saturate(executeLargeUpdate(sql));
  }

  @Override
  public final long executeLargeUpdate(String sql) throws SQLException {
    return runUpdate(request(sql));
  }

  @Override
  public final void addBatch(String sql) throws SQLException {
    addToBatch(request(sql));
  }

  @Override
  public final void clearBatch() throws SQLException {
    checkOpen();
    batch.clear();
  }

  @Override
  public final int[] executeBatch() throws SQLException {
    return Arrays.stream(executeLargeBatch()).mapToInt(PhalanxStatement::saturate).toArray();
  }

  /** Stops at the first failure. The statements before it keep their effect. */
  @Override
  public long[] executeLargeBatch() throws SQLException {
    List<Request> requests = List.copyOf(batch);
    clearBatch();
    Execution shared = begin();
    long[] counts = new long[requests.size()];
    if (insertTogether(requests, shared)) {
      Arrays.fill(counts, 1);
      return counts;
    }
    for (int index = 0; index < counts.length; index++) {
      try {
        counts[index] = update(requests.get(index), shared);
      } catch (SQLException failure) {
        throw new BatchUpdateException(
            failure.getMessage(),
            failure.getSQLState(),
            failure.getErrorCode(),
            Arrays.copyOf(counts, index),
            failure);
      }
    }
    return counts;
  }

  /** A failure has no effect, and running the requests one by one then finds whose it is. */
  private boolean insertTogether(List<Request> requests, Execution shared) {
    Request combined = InsertBatch.combine(requests).orElse(null);
    try {
      return combined != null && update(combined, shared) > 0;
    } catch (SQLException _) {
      return false;
    }
  }

  final boolean run(Request request) throws SQLException {
    if (request.isQuery()) {
      runQuery(request);
    } else {
      runUpdate(request);
    }
    return request.isQuery();
  }

  final ResultSet runQuery(Request request) throws SQLException {
    if (!request.isQuery()) {
      throw DriverError.NOT_A_QUERY.exception(
          "the statement is not a query; use execute or executeUpdate");
    }
    Execution started = begin();
    Cursor cursor =
        (Cursor) started.start(connection.session(), request.statement(), request.binds());
    ResultSet rows =
        new PhalanxResultSet(
            new CursorRows(cursor, started, maxRows), this, connection.session().settings());
    result = rows;
    if (closed) {
      // Another thread closed the statement before it had a result to close.
      discardOutcome();
    }
    return rows;
  }

  final long runUpdate(Request request) throws SQLException {
    long count = update(request, begin());
    updateCount = count;
    return count;
  }

  /** What the last execution assigned to a placeholder, counting from 1. */
  final @Nullable Object output(int index) throws SQLException {
    checkOpen();
    if (!outputs.containsKey(index - 1)) {
      throw DriverError.INVALID_INDEX.exception(
          "no execution has assigned a value to parameter " + index);
    }
    return outputs.get(index - 1);
  }

  final void addToBatch(Request request) {
    batch.add(request);
  }

  private long update(Request request, Execution started) throws SQLException {
    if (request.isQuery()) {
      throw DriverError.NOT_AN_UPDATE.exception(
          "the statement is a query; use execute or executeQuery");
    }
    Result outcome = started.start(connection.session(), request.statement(), request.binds());
    if (outcome instanceof Result.Called called) {
      outputs = called.outputs();
    }
    return outcome instanceof Result.Count count ? count.rows() : 0;
  }

  private Execution begin() throws SQLException {
    discardOutcome();
    warnings.clear();
    outputs = Map.of();
    Execution started = new Execution(timeoutSeconds, warnings::add);
    execution = started;
    checkOpen();
    return started;
  }

  private void discardOutcome() throws SQLException {
    ResultSet open = result;
    result = null;
    updateCount = NO_COUNT;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public final @Nullable ResultSet getResultSet() throws SQLException {
    checkOpen();
    return result;
  }

  @Override
  public final int getUpdateCount() throws SQLException {
    return saturate(getLargeUpdateCount());
  }

  @Override
  public final long getLargeUpdateCount() throws SQLException {
    checkOpen();
    return updateCount;
  }

  @Override
  public final boolean getMoreResults() throws SQLException {
    return getMoreResults(CLOSE_CURRENT_RESULT);
  }

  @Override
  public final boolean getMoreResults(int current) throws SQLException {
    checkOpen();
    if (current == KEEP_CURRENT_RESULT) {
      throw Errors.unsupported("several open results of one statement");
    }
    discardOutcome();
    return false;
  }

  /** Stops the running statement, or the query whose rows are still being read. */
  @Override
  public final void cancel() {
    Execution running = execution;
    if (running != null) {
      running.cancel();
    }
  }

  @Override
  public final void setQueryTimeout(int seconds) throws SQLException {
    checkOpen();
    DriverError.checkNotNegative(seconds, "the timeout");
    timeoutSeconds = seconds;
  }

  @Override
  public final int getQueryTimeout() {
    return timeoutSeconds;
  }

  @Override
  public final void setMaxRows(int rows) throws SQLException {
    setLargeMaxRows(rows);
  }

  @Override
  public final void setLargeMaxRows(long rows) throws SQLException {
    checkOpen();
    DriverError.checkNotNegative(rows, "the maximum number of rows");
    maxRows = rows;
  }

  @Override
  public final int getMaxRows() {
    return saturate(maxRows);
  }

  @Override
  public final long getLargeMaxRows() {
    return maxRows;
  }

  /** Only remembered: rows come in the engine's batches. */
  @Override
  public final void setFetchSize(int rows) throws SQLException {
    checkOpen();
    DriverError.checkNotNegative(rows, "the fetch size");
    fetchSize = rows;
  }

  @Override
  public final int getFetchSize() {
    return fetchSize;
  }

  @Override
  public final @Nullable SQLWarning getWarnings() throws SQLException {
    checkOpen();
    SQLWarning first = null;
    for (String message : List.copyOf(warnings).reversed()) {
      SQLWarning warning = new SQLWarning(message, WARNING_STATE);
      if (first != null) {
        warning.setNextWarning(first);
      }
      first = warning;
    }
    return first;
  }

  @Override
  public final void clearWarnings() {
    warnings.clear();
  }

  @Override
  public final Connection getConnection() {
    return connection;
  }

  @Override
  public final void closeOnCompletion() {
    closesOnCompletion = true;
  }

  @Override
  public final boolean isCloseOnCompletion() {
    return closesOnCompletion;
  }

  @Override
  public final Statement statement() {
    return this;
  }

  /**
   * A result that the next execution discards is no longer {@code result}, and completes nothing.
   */
  @Override
  public final void resultClosed() throws SQLException {
    if (closesOnCompletion && result != null) {
      close();
    }
  }

  @Override
  public final boolean isClosed() {
    return closed || connection.isClosed();
  }

  @Override
  public final void close() throws SQLException {
    closed = true;
    cancel();
    discardOutcome();
  }

  final void checkOpen() throws SQLException {
    connection.checkOpen();
    if (closed) {
      throw DriverError.CLOSED_STATEMENT.exception("the statement is closed");
    }
  }

  static int saturate(long count) {
    return (int) Math.min(count, Integer.MAX_VALUE);
  }
}
