package dev.phalanx.server;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.flight.CallOption;
import org.apache.arrow.flight.FlightClient;
import org.apache.arrow.flight.FlightInfo;
import org.apache.arrow.flight.FlightStream;
import org.apache.arrow.flight.Location;
import org.apache.arrow.flight.sql.FlightSqlClient;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.util.AutoCloseables;

/** A session through Arrow's own client, which reaches all of the protocol. */
record FlightSession(
    BufferAllocator allocator, FlightClient flight, FlightSqlClient client, CallOption token)
    implements AutoCloseable {
  static FlightSession open(ServerProcess server) throws IOException {
    return open(server, "phalanx", server.password());
  }

  static FlightSession open(ServerProcess server, String user, String password) throws IOException {
    BufferAllocator allocator = new RootAllocator();
    FlightClient flight =
        FlightClient.builder(allocator, Location.forGrpcInsecure("127.0.0.1", server.port()))
            .build();
    return new FlightSession(
        allocator,
        flight,
        new FlightSqlClient(flight),
        flight.authenticateBasicToken(user, password).orElseThrow());
  }

  long update(String sql) {
    return client.executeUpdate(sql, token);
  }

  String query(String sql) {
    return read(client.execute(sql, token));
  }

  FlightStream stream(FlightInfo info) {
    return client.getStream(info.getEndpoints().getFirst().getTicket(), token);
  }

  /** Values between tabs, without the heading. */
  String read(FlightInfo info) {
    FlightStream stream = stream(info);
    try {
      List<String> rows = new ArrayList<>();
      while (stream.next()) {
        stream.getRoot().contentToTSVString().lines().skip(1).forEach(rows::add);
      }
      return String.join("\n", rows);
    } finally {
      abandon(stream);
    }
  }

  static void abandon(FlightStream stream) {
    try {
      stream.close();
    } catch (Exception _) {
      // Arrow reports here that the stream was given up, or once more why it failed.
    }
  }

  @Override
  public void close() {
    AutoCloseables.closeNoChecked(flight);
  }
}
