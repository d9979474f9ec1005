package dev.phalanx.server.flight.session;

import com.google.protobuf.ByteString;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.server.Secrets;
import dev.phalanx.session.Session;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * A session's one transaction, as Flight SQL names it. Every statement of the session joins it.
 * Statements start in turn on this monitor, so that none slips into another's batch.
 */
public final class Transactions {
  private static final ErrorCode ALREADY_BEGUN = new ErrorCode(1453);
  private static final ErrorCode NO_SUCH_TRANSACTION = new ErrorCode(24756);

  public interface Work<T> {
    T run() throws SQLException;
  }

  private final Connection connection;
  private final Session session;
  private volatile ByteString id = ByteString.EMPTY;
  private boolean autocommitOutside;

  Transactions(Connection connection) throws SQLException {
    this.connection = connection;
    session = connection.unwrap(Session.class);
  }

  public synchronized ByteString begin() throws SQLException {
    if (!id.isEmpty()) {
      throw ALREADY_BEGUN.error(
          "a session has one transaction at a time; end it, or open another connection");
    }
    autocommitOutside = connection.getAutoCommit();
    connection.setAutoCommit(false);
    id = ByteString.copyFromUtf8(Secrets.token());
    return id;
  }

  public synchronized void end(ByteString transaction, boolean commits) throws SQLException {
    require(transaction);
    id = ByteString.EMPTY;
    try {
      if (commits) {
        session.commit();
      }
    } finally {
      session.rollback();
      connection.setAutoCommit(autocommitOutside);
    }
  }

  /** A command need not name a transaction, but must not name one that is over. */
  public void check(ByteString transaction) {
    if (!transaction.isEmpty()) {
      require(transaction);
    }
  }

  public synchronized ByteString setSavepoint(ByteString transaction) {
    require(transaction);
    String name = Secrets.token();
    session.setSavepoint(name);
    return ByteString.copyFromUtf8(name);
  }

  public synchronized void endSavepoint(ByteString savepoint, boolean rollsBack) {
    if (rollsBack) {
      session.rollbackTo(savepoint.toStringUtf8());
    } else {
      session.releaseSavepoint(savepoint.toStringUtf8());
    }
  }

  /** Within a transaction that {@link #begin} began, it takes effect at the end of that. */
  synchronized void setAutocommit(boolean on) throws SQLException {
    autocommitOutside = on;
    if (id.isEmpty()) {
      connection.setAutoCommit(on);
    }
  }

  synchronized <T> T inTurn(Work<T> work) throws SQLException {
    return work.run();
  }

  /** Makes several statements one: a client that gets an error cannot learn how many had run. */
  public synchronized <T> T atomically(Work<T> work) throws SQLException {
    boolean autocommit = connection.getAutoCommit();
    String savepoint = Secrets.token();
    connection.setAutoCommit(false);
    session.setSavepoint(savepoint);
    try {
      T outcome = work.run();
      session.releaseSavepoint(savepoint);
      return outcome;
    } catch (SQLException | RuntimeException | Error failure) {
      if (autocommit) {
        session.rollback();
      } else {
        session.rollbackTo(savepoint);
      }
      throw failure;
    } finally {
      connection.setAutoCommit(autocommit);
    }
  }

  private void require(ByteString transaction) {
    if (transaction.isEmpty() || !transaction.equals(id)) {
      throw NO_SUCH_TRANSACTION.error(
          "transaction does not exist: it has ended, or is another session's");
    }
  }
}
