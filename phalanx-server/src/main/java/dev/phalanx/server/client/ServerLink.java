package dev.phalanx.server.client;

import com.google.common.base.Throwables;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.jdbc.mapping.SqlExceptions;
import dev.phalanx.server.flight.protocol.Extensions;
import dev.phalanx.storage.Store;
import io.grpc.ManagedChannel;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.arrow.flight.Action;
import org.apache.arrow.flight.CallOption;
import org.apache.arrow.flight.CallOptions;
import org.apache.arrow.flight.CloseSessionRequest;
import org.apache.arrow.flight.ErrorFlightMetadata;
import org.apache.arrow.flight.FlightCallHeaders;
import org.apache.arrow.flight.FlightClient;
import org.apache.arrow.flight.FlightGrpcUtils;
import org.apache.arrow.flight.FlightRuntimeException;
import org.apache.arrow.flight.FlightStatusCode;
import org.apache.arrow.flight.HeaderCallOption;
import org.apache.arrow.flight.auth2.BasicAuthCredentialWriter;
import org.apache.arrow.flight.auth2.ClientBearerHeaderHandler;
import org.apache.arrow.flight.auth2.ClientIncomingAuthHeaderMiddleware;
import org.apache.arrow.flight.grpc.CredentialCallOption;
import org.apache.arrow.flight.grpc.StatusUtils;
import org.apache.arrow.flight.sql.FlightSqlClient;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.jspecify.annotations.Nullable;

/** A session on a server, whose failures are SQLExceptions again. Safe for several threads. */
final class ServerLink {
  private static final ErrorCode NO_LISTENER = new ErrorCode(12541);
  private static final ErrorCode LOST_CONTACT = new ErrorCode(3135);
  private static final ErrorCode TOO_LARGE = new ErrorCode(3137);
  private static final BufferAllocator ALLOCATOR = new RootAllocator();

  /** Calls the server. */
  interface Request<T extends @Nullable Object> {
    T send(FlightSqlClient client, CallOption token) throws SQLException;
  }

  private final ManagedChannel channel;
  private final FlightClient flight;
  private final FlightSqlClient client;
  private final CallOption token;
  private final String user;

  private ServerLink(ManagedChannel channel, FlightClient flight, CallOption token, String user) {
    this.user = user;
    this.channel = channel;
    this.flight = flight;
    this.client = new FlightSqlClient(flight);
    this.token = token;
  }

  static ServerLink open(Destination server, String user, String password) throws SQLException {
    String name = user.isBlank() ? Store.SCHEMA : user;
    ManagedChannel channel = server.channel();
    var tokens = new ClientIncomingAuthHeaderMiddleware.Factory(new ClientBearerHeaderHandler());
    FlightClient flight = FlightGrpcUtils.createFlightClient(ALLOCATOR, channel, List.of(tokens));
    // Only text holds every number.
    FlightCallHeaders options = new FlightCallHeaders();
    options.insert("numbers", "text");

    try {
      flight.handshake(
          new CredentialCallOption(new BasicAuthCredentialWriter(name, password)),
          new HeaderCallOption(options));
      return new ServerLink(channel, flight, tokens.getCredentialCallOption(), name);
    } catch (RuntimeException failure) {
      channel.shutdownNow();
      throw fromServer(failure)
          .orElseGet(() ->
              SqlExceptions.translate(
                  NO_LISTENER.error(
                      "cannot connect to %s %s (%s); check the address, and %s"
                          .formatted(
                              server,
                              server.usesTls() ? "with TLS" : "without TLS",
                              Throwables.getRootCause(failure).getMessage(),
                              server.usesTls()
                                  ? "that the certificate is trusted (--trust)"
                                  : "whether the server needs --tls"),
                      failure)));
    }
  }

  static BufferAllocator allocator() {
    return ALLOCATOR;
  }

  <T extends @Nullable Object> T call(Request<T> request) throws SQLException {
    try {
      return request.send(client, token);
    } catch (RuntimeException failure) {
      throw fromServer(failure).orElseGet(() -> SqlExceptions.translate(unanswered(failure)));
    }
  }

  /** The statement then fails with ORA-01013, unless it has ended; either way its caller knows. */
  void cancel() throws SQLException {
    call((_, _) -> flight.doAction(new Action(Extensions.CANCEL_SESSION), token).hasNext());
  }

  /** As the dictionary spells it. */
  String user() {
    return user.startsWith("\"") ? user.replace("\"", "") : user.toUpperCase(Locale.ROOT);
  }

  boolean isClosed() {
    return channel.isShutdown();
  }

  void close() {
    try {
      client.closeSession(
          new CloseSessionRequest(), token, CallOptions.timeout(10, TimeUnit.SECONDS));
    } catch (RuntimeException _) {
      // The session ends with the connection anyway.
    } finally {
      channel.shutdownNow();
    }
  }

  private static Optional<SQLException> fromServer(RuntimeException failure) {
    FlightRuntimeException refusal = statusOf(failure);
    ErrorFlightMetadata trailers = refusal.status().metadata();
    if (trailers == null || !trailers.containsKey(Extensions.ERROR_CODE)) {
      return Optional.empty();
    }
    String state = trailers.get(Extensions.SQL_STATE);
    return Optional.of(
        new SQLException(
            refusal.status().description().replace(Extensions.stateSuffix(state), ""),
            state,
            Integer.parseInt(trailers.get(Extensions.ERROR_CODE)),
            failure));
  }

  private static DatabaseException unanswered(RuntimeException failure) {
    FlightRuntimeException refusal = statusOf(failure);
    if (failure instanceof DatabaseException coded) {
      return coded;
    }
    return refusal.status().code() == FlightStatusCode.RESOURCE_EXHAUSTED
        ? TOO_LARGE.error("the request is larger than the server's --max-request-mb", failure)
        : LOST_CONTACT.error(
            "connection lost contact ("
                + refusal.getMessage()
                + "); what was not committed is rolled back",
            failure);
  }

  private static FlightRuntimeException statusOf(RuntimeException failure) {
    return Throwables.getCausalChain(failure).stream()
        .map(StatusUtils::fromThrowable)
        .filter(status -> status.status().code() != FlightStatusCode.UNKNOWN)
        .findFirst()
        .orElseGet(() -> StatusUtils.fromThrowable(failure));
  }
}
