package dev.phalanx.jdbc;

import dev.phalanx.jdbc.mapping.Errors;
import dev.phalanx.jdbc.mapping.SelfWrapper;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Refuses what a statement cannot do. */
abstract class LimitedStatement implements Statement, SelfWrapper {
  static void checkNoKeys(int generatedKeys) throws SQLException {
    if (generatedKeys != NO_GENERATED_KEYS) {
      throw Errors.unsupported("generated keys");
    }
  }

  @Override
  public final boolean execute(String sql, int generatedKeys) throws SQLException {
    checkNoKeys(generatedKeys);
    return execute(sql);
  }

  @Override
  public final int executeUpdate(String sql, int generatedKeys) throws SQLException {
    checkNoKeys(generatedKeys);
    return executeUpdate(sql);
  }

  @Override
  public final long executeLargeUpdate(String sql, int generatedKeys) throws SQLException {
    checkNoKeys(generatedKeys);
    return executeLargeUpdate(sql);
  }

  @Override
  public final ResultSet getGeneratedKeys() throws SQLException {
    throw Errors.unsupported("generated keys");
  }

  @Override
  public final boolean execute(String sql, int[] keyColumns) throws SQLException {
    throw Errors.unsupported("generated keys");
  }

  @Override
  public final boolean execute(String sql, String[] keyColumns) throws SQLException {
    throw Errors.unsupported("generated keys");
  }

  @Override
  public final int executeUpdate(String sql, int[] keyColumns) throws SQLException {
    throw Errors.unsupported("generated keys");
  }

  @Override
  public final int executeUpdate(String sql, String[] keyColumns) throws SQLException {
    throw Errors.unsupported("generated keys");
  }

  @Override
  public final long executeLargeUpdate(String sql, int[] keyColumns) throws SQLException {
    throw Errors.unsupported("generated keys");
  }

  @Override
  public final long executeLargeUpdate(String sql, String[] keyColumns) throws SQLException {
    throw Errors.unsupported("generated keys");
  }

  @Override
  public final void setCursorName(String name) throws SQLException {
    throw Errors.unsupported("named cursors");
  }

  @Override
  public final void setMaxFieldSize(int bytes) throws SQLException {
    if (bytes != 0) {
      throw Errors.unsupported("a maximum field size");
    }
  }

  @Override
  public final int getMaxFieldSize() {
    return 0;
  }

  /** Ignored: an escape such as <code>{d '...'}</code> is a syntax error either way. */
  @Override
  public final void setEscapeProcessing(boolean on) {}

  /** Ignored: to JDBC it is a hint. */
  @Override
  public final void setFetchDirection(int direction) {}

  @Override
  public final int getFetchDirection() {
    return ResultSet.FETCH_FORWARD;
  }

  /** Ignored: to JDBC it is a hint. */
  @Override
  public final void setPoolable(boolean poolable) {}

  @Override
  public final boolean isPoolable() {
    return false;
  }

  @Override
  public final int getResultSetType() {
    return ResultSet.TYPE_FORWARD_ONLY;
  }

  @Override
  public final int getResultSetConcurrency() {
    return ResultSet.CONCUR_READ_ONLY;
  }

  @Override
  public final int getResultSetHoldability() {
    return ResultSet.HOLD_CURSORS_OVER_COMMIT;
  }
}
