package dev.phalanx.server.client;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.value.TypedValue;
import dev.phalanx.jdbc.mapping.BoundObjects;
import dev.phalanx.jdbc.mapping.SqlExceptions;
import dev.phalanx.jdbc.result.BoxedRows;
import dev.phalanx.jdbc.result.Rows;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.server.arrow.ArrowTypes;
import dev.phalanx.server.arrow.ArrowValues;
import dev.phalanx.server.flight.protocol.Extensions;
import dev.phalanx.session.result.ResultColumn;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.arrow.flight.FlightInfo;
import org.apache.arrow.flight.FlightStream;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** A server's result as the engine's batches again, for the engine's own result set to read. */
final class RemoteRows implements Rows {
  private final ServerLink link;
  private final Cancellation cancellation;
  private final FlightStream stream;
  private final Schema schema;
  private final List<ResultColumn> columns;

  /**
   * Starts the query, and waits for its schema.
   *
   * @param cancellation gives up even the rows that are on their way
   */
  RemoteRows(ServerLink link, FlightInfo info, Cancellation cancellation) throws SQLException {
    this.link = link;
    this.cancellation = cancellation;
    stream =
        link.call(
            (client, token) -> client.getStream(info.getEndpoints().getFirst().getTicket(), token));
    try {
      schema = link.call((_, _) -> stream.getSchema());
    } catch (SQLException failure) {
      close();
      throw failure;
    }
    columns = ArrowTypes.declaredColumns(schema);
  }

  String warnings() {
    return schema.getCustomMetadata().getOrDefault(Extensions.WARNINGS, "");
  }

  @Override
  public List<ResultColumn> columns() {
    return columns;
  }

  @Override
  public List<Field> fields() {
    return new BoxedRows(columns, Collections.emptyIterator()).fields();
  }

  @Override
  public @Nullable Batch next() throws SQLException {
    SqlExceptions.run(cancellation::check);
    if (!link.call((_, _) -> stream.next())) {
      return null;
    }
    VectorSchemaRoot root = stream.getRoot();
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int row = 0; row < root.getRowCount(); row++) {
      List<@Nullable Object> values = new ArrayList<>();
      for (int index = 0; index < columns.size(); index++) {
        SqlType type = columns.get(index).type();
        values.add(boxed(ArrowValues.read(root.getVector(index), row, type), type));
      }
      rows.add(values);
    }
    return new BoxedRows(columns, List.of(rows).iterator()).next();
  }

  @Override
  public void close() {
    try {
      stream.close();
    } catch (Exception _) {
      // Arrow reports here that the stream was given up, or once more why it failed.
    }
  }

  private static @Nullable Object boxed(@Nullable Object value, SqlType type) throws SQLException {
    return TypedValue.bare(
        BoundObjects.of(
            switch (value) {
              case String text when type.family() == SqlType.Family.NUMBER -> new BigDecimal(text);
              case String text when type.family() == SqlType.Family.ZONED ->
                  ZonedDateTime.parse(text);
              case Float number -> number.doubleValue();
              case null, default -> value;
            }));
  }
}
