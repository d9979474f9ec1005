package dev.phalanx.server.flight.session;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.jdbc.RemoteUser;
import dev.phalanx.jdbc.escape.NativeText;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.server.Secrets;
import dev.phalanx.server.ServedDatabase;
import dev.phalanx.server.arrow.Encoding;
import dev.phalanx.server.flight.protocol.Failures;
import dev.phalanx.session.Session;
import dev.phalanx.sql.ParsedStatement;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A client's database session, and all that the server keeps for it. Its calls may overlap. */
public final class ClientSession {
  private final ServedDatabase database;
  private final Connection connection;
  private final Session engine;
  private final String token = Secrets.token();
  private final Transactions transactions;
  private final Handles<Prepared> prepared = new Handles<>("prepared statement");
  private final Handles<PendingResult> tickets = new Handles<>("ticket");
  private final Set<Cancellation> running = ConcurrentHashMap.newKeySet();
  private volatile Encoding encoding = Encoding.DEFAULT;

  public ClientSession(ServedDatabase database, RemoteUser user) throws SQLException {
    this.database = database;
    connection = database.connect(user);
    engine = connection.unwrap(Session.class);
    transactions = new Transactions(connection);
  }

  public String token() {
    return token;
  }

  String user() {
    return engine.entry().identity().user();
  }

  /** For what the JDBC driver does best: metadata and batches. */
  public Connection connection() {
    return connection;
  }

  public Session engine() {
    return engine;
  }

  public Transactions transactions() {
    return transactions;
  }

  public Handles<Prepared> prepared() {
    return prepared;
  }

  public Handles<PendingResult> tickets() {
    return tickets;
  }

  /** Of the calls that are under way. */
  Set<Cancellation> running() {
    return running;
  }

  public Encoding encoding() {
    return encoding;
  }

  void setEncoding(Encoding encoding) {
    this.encoding = encoding;
  }

  public ParsedStatement parse(String sql) throws SQLException {
    NativeText text = NativeText.of(sql);
    if (!text.parameters().isEmpty()) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "a {fn ...} escape would reorder the placeholders; write the database's own function");
    }
    return engine.prepare(text.sql());
  }

  public void checkServing() throws SQLException {
    database.checkServing(connection);
  }

  public void cancelAll() {
    running.forEach(cancellation -> cancellation.cancel(Failures.cancelled()));
  }

  boolean isClosed() {
    return engine.isClosed();
  }

  public void close() {
    cancelAll();
    engine.close();
  }
}
