package dev.phalanx.server.flight.session;

import dev.phalanx.data.SqlType;
import dev.phalanx.server.flight.protocol.ParameterRows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A prepared statement. Only its text is kept, since the database caches trees and plans.
 *
 * @param bound the rows of parameters that its client has sent for the next execution
 * @param bytes of the text and those rows
 */
public record Prepared(
    String sql,
    List<SqlType> parameters,
    List<List<@Nullable Object>> bound,
    long bytes,
    long executions)
    implements Handles.Held {
  public static Prepared of(String sql, List<SqlType> parameters) {
    return new Prepared(sql, parameters, List.of(), sql.length(), 0);
  }

  public Prepared bind(List<List<@Nullable Object>> rows) {
    long size = sql.length() + rows.stream().mapToLong(ParameterRows::bytesOf).sum();
    return new Prepared(sql, parameters, rows, size, executions);
  }

  public Prepared executed() {
    return new Prepared(sql, parameters, bound, bytes, executions + 1);
  }

  /**
   * Arrow's JDBC driver prepares every text that a plain Statement runs, and closes only the last.
   * Those that it forgets look like this.
   */
  @Override
  public boolean isDisposable() {
    return parameters.isEmpty() && executions == 1;
  }
}
