package dev.phalanx.server.flight.protocol;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.jdbc.mapping.SqlExceptions;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.apache.arrow.flight.FlightRuntimeException;
import org.apache.arrow.memory.OutOfMemoryException;

/** Tells a client of a failure: a gRPC status, with Oracle's number and the SQLState. */
public final class Failures {
  /** A request that is not Flight SQL, or not as its rules have it. */
  static final ErrorCode MALFORMED = new ErrorCode(3137);

  /** Clients refuse trailers beyond 8 kB, and a character may take twelve bytes in them. */
  private static final int MAX_MESSAGE_BYTES = 2000;

  private static final System.Logger LOG = System.getLogger(Failures.class.getName());

  private Failures() {}

  public static DatabaseException cancelled() {
    return ErrorCode.CANCELLED.signal("user requested cancel of current operation");
  }

  public static StatusRuntimeException toStatus(Throwable failure) {
    SQLException error =
        failure instanceof SQLException own ? own : SqlExceptions.translate(coded(failure));
    if (error.getErrorCode() == ErrorCode.INTERNAL.number()) {
      LOG.log(System.Logger.Level.ERROR, "a client met an internal error", error);
    }
    String state = Objects.requireNonNullElse(error.getSQLState(), "HY000");
    Metadata trailers = new Metadata();
    trailers.put(Messages.header(Extensions.ERROR_CODE), String.valueOf(error.getErrorCode()));
    trailers.put(Messages.header(Extensions.SQL_STATE), state);
    return status(error.getErrorCode(), state)
        .withDescription(
            shortened(String.valueOf(error.getMessage())) + Extensions.stateSuffix(state))
        .asRuntimeException(trailers);
  }

  private static DatabaseException coded(Throwable failure) {
    return switch (failure) {
      case IOException _, URISyntaxException _, FlightRuntimeException _, DateTimeException _ ->
          MALFORMED.error("malformed request: " + failure.getMessage());
      case CancellationException _ -> cancelled();
      case OutOfMemoryException _ ->
          ErrorCode.OUT_OF_MEMORY.error(
              "the server's network buffers are full; try again, or send smaller batches");
      default -> DatabaseException.from(failure);
    };
  }

  private static Status status(int number, String state) {
    return switch (number) {
      case 1012, 1017, 1045, 28000 -> Status.UNAUTHENTICATED;
      case 1031 -> Status.PERMISSION_DENIED;
      case 942, 1001 -> Status.NOT_FOUND;
      case 955 -> Status.ALREADY_EXISTS;
      case 1013 -> Status.CANCELLED;
      case 18, 1000, 2391, 2393, 4036, 12516, 12827 -> Status.RESOURCE_EXHAUSTED;
      case 28, 1089 -> Status.UNAVAILABLE;
      case 600 -> Status.INTERNAL;
      default -> state.startsWith("0A") ? Status.UNIMPLEMENTED : Status.INVALID_ARGUMENT;
    };
  }

  private static String shortened(String message) {
    byte[] bytes = message.getBytes(StandardCharsets.UTF_8);
    return bytes.length <= MAX_MESSAGE_BYTES
        ? message
        : new String(bytes, 0, MAX_MESSAGE_BYTES, StandardCharsets.UTF_8) + "...";
  }
}
