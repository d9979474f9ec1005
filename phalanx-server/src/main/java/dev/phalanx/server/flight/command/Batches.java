package dev.phalanx.server.flight.command;

import dev.phalanx.server.flight.session.Call;
import dev.phalanx.server.flight.session.ClientSession;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Runs one statement for many rows of parameters, through the JDBC driver's batches. */
final class Batches {
  /** How much of an upload is held at a time. */
  static final long CHUNK_BYTES = 16 << 20;

  interface Chunks {
    /** Empty after the last. */
    List<List<@Nullable Object>> next() throws SQLException;
  }

  private Batches() {}

  /** All the rows take effect, or none. Returns how many were affected. */
  static long run(Call call, String sql, List<List<@Nullable Object>> first, Chunks rest)
      throws SQLException {
    ClientSession session = call.session();
    session.checkServing();
    try (PreparedStatement statement = session.connection().prepareStatement(sql)) {
      call.cancellation().onCancel(() -> cancel(statement));
      return session
          .transactions()
          .atomically(() -> {
            long affected = 0;
            for (var chunk = first; !chunk.isEmpty(); chunk = rest.next()) {
              for (List<@Nullable Object> row : chunk) {
                add(statement, row);
              }
              call.cancellation().check();
              affected += LongStream.of(statement.executeLargeBatch()).sum();
            }
            call.cancellation().check();
            return affected;
          });
    }
  }

  private static void add(PreparedStatement statement, List<@Nullable Object> row)
      throws SQLException {
    for (int index = 0; index < row.size(); index++) {
      statement.setObject(index + 1, row.get(index));
    }
    statement.addBatch();
  }

  private static void cancel(PreparedStatement statement) {
    try {
      statement.cancel();
    } catch (SQLException _) {
      // It has just ended.
    }
  }
}
