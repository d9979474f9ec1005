package dev.phalanx.server.console;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.server.Endpoint;
import dev.phalanx.server.ServedDatabase;
import dev.phalanx.server.Tls;
import dev.phalanx.server.console.http.Guard;
import dev.phalanx.server.console.http.Router;
import dev.phalanx.server.console.logon.Logons;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * The console's web server. Each request has a thread, of which there are at most as many as
 * connections, and one more thread closes what browsers have abandoned. {@link #close} waits a
 * limited time for browsers to collect their results, and then for statements to stop.
 */
public final class Console implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Console.class.getName());
  private static final ErrorCode CANNOT_LISTEN = new ErrorCode(12542);
  private static final int SWEEP_SECONDS = 5;
  private static final Duration FAREWELL = Duration.ofSeconds(2);

  /** The JDK's server takes its limits only from system properties. Times are in seconds. */
  private static final Map<String, String> LIMITS =
      Map.of(
          "jdk.httpserver.maxConnections", "512",
          "sun.net.httpserver.maxReqHeaderSize", "32768",
          "sun.net.httpserver.maxReqTime", "20",
          "sun.net.httpserver.maxRspTime", "60",
          "sun.net.httpserver.nodelay", "true");

  private final Endpoint endpoint;
  private final HttpServer server;
  private final Logons logons;
  private final ExecutorService requests =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("phalanx-console").factory());
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("phalanx-console-sweeper").factory());

  /** Starts to listen. Port 0 is any that is free. */
  public Console(ServedDatabase database, Endpoint endpoint, int port) {
    this(database, endpoint, port, System::nanoTime);
  }

  Console(ServedDatabase database, Endpoint endpoint, int port, LongSupplier nanoClock) {
    this.endpoint = endpoint;
    logons = new Logons(database, nanoClock);
    Guard guard = new Guard(endpoint.tls().map(Tls::names).orElse(List.of()));
    server = listen(endpoint, port);
    server.setExecutor(requests);
    server.createContext(
        "/", new Router(guard, new Api(database, logons).calls(), new Pages(database)));
    server.start();
    var _ =
        sweeper.scheduleWithFixedDelay(this::sweep, SWEEP_SECONDS, SWEEP_SECONDS, TimeUnit.SECONDS);
  }

  public String url() {
    return (endpoint.tls().isPresent() ? "https://" : "http://")
        + endpoint.authority(server.getAddress().getPort())
        + "/";
  }

  /** Hands out the results that are ready, then stops what still runs and rolls back. */
  @Override
  public void close() throws SQLException {
    sweeper.shutdown();
    logons.awaitCollection(FAREWELL);
    server.stop((int) FAREWELL.toSeconds());
    requests.shutdown();
    logons.endAll();
  }

  void sweep() {
    try {
      logons.sweep();
    } catch (SQLException | RuntimeException failure) {
      LOG.log(System.Logger.Level.WARNING, "The console failed to close a session", failure);
    }
  }

  private static HttpServer listen(Endpoint endpoint, int port) {
    LIMITS.forEach(System.getProperties()::putIfAbsent);
    try {
      if (endpoint.tls().isEmpty()) {
        return HttpServer.create(endpoint.socket(port), 0);
      }
      HttpsConfigurator tls = new HttpsConfigurator(endpoint.tls().get().context());
      HttpsServer encrypted = HttpsServer.create(endpoint.socket(port), 0);
      encrypted.setHttpsConfigurator(tls);
      return encrypted;
    } catch (IOException failure) {
      throw CANNOT_LISTEN.error(
          "the console cannot listen on %s (%s); choose another --console-port"
              .formatted(endpoint.authority(port), failure.getMessage()),
          failure);
    }
  }
}
