package dev.phalanx.server.console;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.server.Endpoint;
import dev.phalanx.server.Secrets;
import dev.phalanx.server.ServedDatabase;
import java.net.InetAddress;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;

/** A console on a database of its own, with a clock that a test can put forward. */
final class Site implements AutoCloseable {
  static final String OWNER = "phalanx";
  static final String PASSWORD = "sésame: ouvre-toi";

  /** Runs until it is cancelled. */
  static final String ENDLESS =
      "select /*+ parallel(2) */ count(*) from t a, t b, t c, t d where a.n + b.n + c.n + d.n < 0";

  /** Becomes elements, and runs a script, wherever it is taken for markup. */
  static final String MARKUP = "</script></textarea><img id=planted src=x onerror=alert(1)>";

  private static final int MAX_SESSIONS = 20;
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  final ServedDatabase database;
  final Console console;
  final URI address;
  private final Connection owner;
  private final AtomicLong nanos = new AtomicLong();

  Site() throws SQLException {
    this(new Endpoint(InetAddress.getLoopbackAddress(), Optional.empty()));
  }

  Site(Endpoint endpoint) throws SQLException {
    String location = "mem:" + Secrets.token();
    database = ServedDatabase.open(location, MAX_SESSIONS);
    database.access().setOwnerPassword(PASSWORD);
    owner = DriverManager.getConnection("jdbc:phalanx:" + location);
    console = new Console(database, endpoint, 0, nanos::get);
    address = URI.create(console.url());
    execute("create table t as select level n from dual connect by level <= 2000");
  }

  /** Waits until the condition holds, and fails if that takes absurdly long. */
  static void await(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      assertTrue(System.nanoTime() - deadline < 0, () -> "Gave up waiting for " + what);
      Thread.sleep(40);
    }
  }

  Visitor logOn(String user) throws Exception {
    Visitor visitor = new Visitor(address);
    assertEquals(200, visitor.logOn(user, PASSWORD).statusCode());
    return visitor;
  }

  void createUser(String name) throws SQLException {
    execute("create user " + name + " identified by \"" + PASSWORD + "\"");
  }

  /** As the owner, and not through the console. */
  void execute(String sql) throws SQLException {
    try (Statement statement = owner.createStatement()) {
      statement.execute(sql);
    }
  }

  String value(String query) throws SQLException {
    try (Statement statement = owner.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      assertTrue(result.next(), query);
      return result.getString(1);
    }
  }

  int count(String rows) throws SQLException {
    return Integer.parseInt(value("select count(*) from " + rows));
  }

  int tabs() throws SQLException {
    return count("v$session where module = 'Console' and program = 'phalanx'");
  }

  int running() throws SQLException {
    return count("v$sql_monitor where status = 'EXECUTING' and process_name = 'ora'");
  }

  void pass(Duration time) {
    nanos.addAndGet(time.toNanos());
    console.sweep();
  }

  @Override
  public void close() throws SQLException {
    try (database;
        owner) {
      console.close();
    }
  }
}
