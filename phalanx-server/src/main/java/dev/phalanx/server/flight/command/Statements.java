package dev.phalanx.server.flight.command;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.TimeZones;
import dev.phalanx.jdbc.result.BoxedRows;
import dev.phalanx.jdbc.result.Rows;
import dev.phalanx.runtime.nls.Nls;
import dev.phalanx.server.arrow.ArrowTypes;
import dev.phalanx.server.arrow.BindRow;
import dev.phalanx.server.arrow.Encoding;
import dev.phalanx.server.arrow.ResultEncoder;
import dev.phalanx.server.flight.protocol.Extensions;
import dev.phalanx.server.flight.protocol.Failures;
import dev.phalanx.server.flight.protocol.Outbox;
import dev.phalanx.server.flight.protocol.ParameterRows;
import dev.phalanx.server.flight.session.Call;
import dev.phalanx.server.flight.session.ClientSession;
import dev.phalanx.server.flight.session.Handles;
import dev.phalanx.server.flight.session.PendingResult;
import dev.phalanx.server.flight.session.Prepared;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.Description;
import dev.phalanx.session.result.Result;
import dev.phalanx.sql.ParsedStatement;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.arrow.flight.FlightDescriptor;
import org.apache.arrow.flight.FlightEndpoint;
import org.apache.arrow.flight.FlightInfo;
import org.apache.arrow.flight.FlightStream;
import org.apache.arrow.flight.Ticket;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionCreatePreparedStatementResult;
import org.apache.arrow.flight.sql.impl.FlightSql.TicketStatementQuery;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Prepares and runs SQL for one call. Many clients cannot tell a query from another statement, so
 * both ways of running take both kinds.
 */
public record Statements(Call call) {
  private static final ErrorCode NOT_AN_UPDATE = new ErrorCode(17129);

  /** Redeemed for a result without columns. Some drivers insist on having an endpoint. */
  private static final ByteString NO_ROWS = ByteString.EMPTY;

  public ActionCreatePreparedStatementResult prepare(String sql) throws SQLException {
    Description description = describe(sql);
    Encoding encoding = session().encoding();
    return ActionCreatePreparedStatementResult.newBuilder()
        .setPreparedStatementHandle(
            session().prepared().add(Prepared.of(sql, description.parameters())))
        .setDatasetSchema(serialize(ArrowTypes.ofResult(description.columns(), encoding)))
        .setParameterSchema(serialize(ArrowTypes.ofParameters(description.parameters(), encoding)))
        .setIsUpdate(description.columns().isEmpty())
        .build();
  }

  public Schema schemaOf(String sql) throws SQLException {
    return ArrowTypes.ofResult(describe(sql).columns(), session().encoding());
  }

  /** Keeps the uploaded parameters for the executions that follow. */
  public void bind(ByteString handle, FlightStream upload) throws SQLException {
    ParameterRows rows = new ParameterRows(upload, session().prepared().get(handle).parameters());
    // Rows beyond these would not be kept anyway.
    List<List<@Nullable Object>> bound = rows.next(Handles.MAX_BYTES + 1);
    session().prepared().update(handle, prepared -> prepared.bind(bound));
  }

  public FlightInfo start(ByteString handle, FlightDescriptor descriptor) throws SQLException {
    Prepared prepared = session().prepared().update(handle, Prepared::executed);
    return start(prepared.sql(), prepared.bound(), descriptor);
  }

  /** Gives a ticket for a query. Any other statement runs now, in case nobody comes for rows. */
  public FlightInfo start(
      String sql, List<List<@Nullable Object>> rows, FlightDescriptor descriptor)
      throws SQLException {
    ParsedStatement statement = session().parse(sql);
    if (statement.returnsRows()) {
      if (rows.size() > 1) {
        throw ErrorCode.UNIMPLEMENTED.error(
            "a query takes one row of parameters, not " + rows.size());
      }
      List<@Nullable Object> binds = only(rows);
      long bytes = sql.length() + ParameterRows.bytesOf(binds);
      return info(
          descriptor,
          ticket(later -> new QueryRows((Cursor) later.execute(statement, binds)), bytes),
          -1);
    }
    if (rows.size() > 1) {
      return info(descriptor, NO_ROWS, Batches.run(call, sql, rows, List::of));
    }
    Result result = call.execute(statement, only(rows));
    if (result instanceof Result.Called(var outputs) && !outputs.isEmpty()) {
      long bytes = ParameterRows.bytesOf(new ArrayList<>(outputs.values()));
      return info(descriptor, ticket(_ -> BindRow.of(outputs), bytes), -1);
    }
    return info(descriptor, NO_ROWS, count(result));
  }

  public long update(ByteString handle, FlightStream upload) throws SQLException {
    Prepared prepared = session().prepared().update(handle, Prepared::executed);
    ParameterRows rows = new ParameterRows(upload, prepared.parameters());
    List<List<@Nullable Object>> first = rows.next(Batches.CHUNK_BYTES);
    if (!rows.hasColumns()) {
      first = prepared.bound();
    } else if (first.isEmpty()) {
      return 0;
    }
    return first.size() > 1 || rows.hasNext()
        ? Batches.run(call, prepared.sql(), first, () -> rows.next(Batches.CHUNK_BYTES))
        : update(prepared.sql(), only(first));
  }

  public long update(String sql, List<@Nullable Object> binds) throws SQLException {
    ParsedStatement statement = session().parse(sql);
    if (statement.returnsRows()) {
      throw NOT_AN_UPDATE.error("the statement is a query; run it as one");
    }
    return count(call.execute(statement, binds));
  }

  /** Redeems a ticket, which is good once. */
  public void stream(ByteString ticket, Outbox outbox, BufferAllocator allocator)
      throws SQLException {
    if (ticket.equals(NO_ROWS)) {
      send(new BoxedRows(List.of(), Collections.emptyIterator()), TimeZones.UTC, outbox, allocator);
      return;
    }
    Handles<PendingResult> tickets = session().tickets();
    PendingResult pending = tickets.get(ticket);
    if (pending.isRedeemed().getAndSet(true)) {
      throw tickets.unknown();
    }
    try {
      pending.cancellation().onCancel(() -> call.cancellation().cancel(Failures.cancelled()));
      long zone = new Nls(session().engine().settings()).timeZone();
      send(pending.source().open(call), zone, outbox, allocator);
    } finally {
      tickets.remove(ticket);
    }
  }

  private void send(Rows rows, long zone, Outbox outbox, BufferAllocator allocator)
      throws SQLException {
    Map<String, String> metadata =
        call.warnings().isEmpty() ? Map.of() : Map.of(Extensions.WARNINGS, call.warnings());
    try (ResultEncoder encoder =
        new ResultEncoder(rows, session().encoding(), zone, metadata, allocator)) {
      outbox.send(encoder.root(), encoder::next, call.cancellation());
    } finally {
      rows.close();
    }
  }

  private Description describe(String sql) throws SQLException {
    ParsedStatement statement = session().parse(sql);
    return session()
        .engine()
        .describe(statement, Collections.nCopies(statement.binds().size(), null));
  }

  private ByteString ticket(PendingResult.Source source, long bytes) {
    return session().tickets().add(new PendingResult(source, bytes));
  }

  /** Has no schema, so that clients take the stream's, in which every NUMBER has its scale. */
  private FlightInfo info(FlightDescriptor descriptor, ByteString handle, long records) {
    Ticket ticket =
        new Ticket(
            Any.pack(TicketStatementQuery.newBuilder().setStatementHandle(handle).build())
                .toByteArray());
    return FlightInfo.builder(null, descriptor, List.of(new FlightEndpoint(ticket)))
        .setRecords(records)
        .setAppMetadata(call.warnings().getBytes(StandardCharsets.UTF_8))
        .build();
  }

  private ClientSession session() {
    return call.session();
  }

  private static List<@Nullable Object> only(List<List<@Nullable Object>> rows) {
    return rows.isEmpty() ? List.of() : rows.getFirst();
  }

  private static long count(Result result) {
    return result instanceof Result.Count count ? count.rows() : 0;
  }

  private static ByteString serialize(Schema schema) {
    return ByteString.copyFrom(schema.serializeAsMessage());
  }
}
