package dev.phalanx.server.flight;

import dev.phalanx.server.Endpoint;
import dev.phalanx.server.ServedDatabase;
import io.grpc.Server;
import io.grpc.ServerInterceptors;
import io.grpc.netty.NettyServerBuilder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.arrow.flight.FlightGrpcUtils;
import org.apache.arrow.flight.auth.ServerAuthHandler;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;

/**
 * Listens for Flight SQL clients. Each call has a pooled thread. {@link #close} waits a limited
 * time for clients, and then for all those threads.
 */
public final class FlightSqlServer implements AutoCloseable {
  private static final int MAX_HEADER_BYTES = 16 << 10;
  private static final int MAX_CALLS_PER_CONNECTION = 64;

  /** A silent client is asked for a sign of life after this long, and has as long to give it. */
  private static final int KEEP_ALIVE_SECONDS = 60;

  /** For clients to take the last rows of statements that have ended. */
  private static final Duration LAST_WORDS = Duration.ofSeconds(5);

  /** These would print a stack trace for every stray connection and refused request. */
  private static final List<Logger> TRANSPORT_LOGS =
      List.of(Logger.getLogger("io.grpc"), Logger.getLogger("io.netty"));

  private final BufferAllocator allocator;
  private final ExecutorService executor;
  private final Server server;

  /**
   * Starts listening.
   *
   * @param port zero for any that is free
   * @param maxRequestBytes of one message; an upload may have any number of them
   */
  @SuppressWarnings("deprecation") // Arrow still asks for a handler of its old way to log on.
  public FlightSqlServer(ServedDatabase database, Endpoint endpoint, int port, int maxRequestBytes)
      throws IOException {
    TRANSPORT_LOGS.forEach(log -> log.setLevel(Level.SEVERE));
    allocator = new RootAllocator(Runtime.getRuntime().maxMemory() / 4);
    // Not virtual threads: the engine charges each thread's CPU time to its statement.
    executor =
        Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("phalanx-flight-", 0).factory());
    Gate gate = new Gate(database, executor);
    NettyServerBuilder builder =
        NettyServerBuilder.forAddress(endpoint.socket(port))
            .executor(executor)
            .maxInboundMessageSize(maxRequestBytes)
            .maxInboundMetadataSize(MAX_HEADER_BYTES)
            .maxConcurrentCallsPerConnection(MAX_CALLS_PER_CONNECTION)
            .keepAliveTime(KEEP_ALIVE_SECONDS, TimeUnit.SECONDS)
            .keepAliveTimeout(KEEP_ALIVE_SECONDS, TimeUnit.SECONDS)
            .permitKeepAliveTime(10, TimeUnit.SECONDS)
            .permitKeepAliveWithoutCalls(true)
            .addTransportFilter(gate)
            .addService(
                ServerInterceptors.intercept(
                    FlightGrpcUtils.createFlightService(
                        allocator,
                        new Producer(allocator, executor),
                        ServerAuthHandler.NO_OP,
                        executor),
                    gate));
    endpoint.tls().ifPresent(tls -> builder.sslContext(tls.grpcContext()));
    try {
      server = builder.build().start();
    } catch (IOException failure) {
      throw new IOException(
          "cannot listen on %s (%s); choose another --port"
              .formatted(
                  endpoint.authority(port),
                  Objects.requireNonNullElse(failure.getCause(), failure).getMessage()),
          failure);
    }
  }

  public int port() {
    return server.getPort();
  }

  /**
   * Ends every connection. Drain the database first to let statements finish.
   *
   * @throws IllegalStateException if an Arrow buffer has leaked
   */
  @Override
  public void close() throws InterruptedIOException {
    try {
      if (!server.shutdown().awaitTermination(LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS)) {
        server.shutdownNow().awaitTermination();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while closing connections");
    }
    executor.close();
    allocator.close();
  }
}
