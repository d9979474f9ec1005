package dev.phalanx.server.flight.command;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.server.flight.protocol.Extensions;
import dev.phalanx.server.flight.protocol.Failures;
import dev.phalanx.server.flight.protocol.Messages;
import dev.phalanx.server.flight.session.Call;
import dev.phalanx.server.flight.session.ClientSession;
import dev.phalanx.server.flight.session.PendingResult;
import dev.phalanx.server.flight.session.SessionOptions;
import dev.phalanx.server.flight.session.Transactions;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.arrow.flight.Action;
import org.apache.arrow.flight.ActionType;
import org.apache.arrow.flight.impl.Flight;
import org.apache.arrow.flight.sql.impl.FlightSql;

/** Flight SQL's actions: all that is neither a result nor an upload. */
public record Actions(Call call, Action action) {
  public static List<ActionType> types() {
    return Stream.of(
            "CreatePreparedStatement",
            "ClosePreparedStatement",
            "BeginTransaction",
            "EndTransaction",
            "BeginSavepoint",
            "EndSavepoint",
            "CancelFlightInfo",
            "CancelQuery",
            "SetSessionOptions",
            "GetSessionOptions",
            "CloseSession",
            Extensions.CANCEL_SESSION)
        .map(name -> new ActionType(name, ""))
        .toList();
  }

  /**
   * The answer, if the action has one. Flight SQL packs its messages, and Flight itself does not.
   */
  public Optional<Message> perform() throws IOException, SQLException {
    ClientSession session = call.session();
    Transactions transactions = session.transactions();
    return switch (action.getType()) {
      case "CreatePreparedStatement" -> {
        var request = packed(FlightSql.ActionCreatePreparedStatementRequest.class);
        transactions.check(request.getTransactionId());
        yield pack(new Statements(call).prepare(request.getQuery()));
      }
      case "ClosePreparedStatement" -> {
        session
            .prepared()
            .remove(
                packed(FlightSql.ActionClosePreparedStatementRequest.class)
                    .getPreparedStatementHandle());
        yield Optional.empty();
      }
      case "BeginTransaction" ->
          pack(
              FlightSql.ActionBeginTransactionResult.newBuilder()
                  .setTransactionId(transactions.begin())
                  .build());
      case "EndTransaction" -> {
        var request = packed(FlightSql.ActionEndTransactionRequest.class);
        transactions.end(
            request.getTransactionId(),
            request.getAction()
                == FlightSql.ActionEndTransactionRequest.EndTransaction.END_TRANSACTION_COMMIT);
        yield Optional.empty();
      }
      case "BeginSavepoint" -> {
        ByteString id =
            transactions.setSavepoint(
                packed(FlightSql.ActionBeginSavepointRequest.class).getTransactionId());
        yield pack(FlightSql.ActionBeginSavepointResult.newBuilder().setSavepointId(id).build());
      }
      case "EndSavepoint" -> {
        var request = packed(FlightSql.ActionEndSavepointRequest.class);
        transactions.endSavepoint(
            request.getSavepointId(),
            request.getAction()
                == FlightSql.ActionEndSavepointRequest.EndSavepoint.END_SAVEPOINT_ROLLBACK);
        yield Optional.empty();
      }
      case "CancelFlightInfo" ->
          Optional.of(
              Flight.CancelFlightInfoResult.newBuilder()
                  .setStatus(
                      cancel(Flight.CancelFlightInfoRequest.parseFrom(action.getBody()).getInfo()))
                  .build());
      case "CancelQuery" -> cancelQuery();
      case Extensions.CANCEL_SESSION -> {
        session.cancelAll();
        yield Optional.empty();
      }
      case "SetSessionOptions" ->
          Optional.of(
              SessionOptions.set(
                  session, Flight.SetSessionOptionsRequest.parseFrom(action.getBody())));
      case "GetSessionOptions" -> Optional.of(SessionOptions.get(session));
      case "CloseSession" -> {
        session.close();
        yield Optional.of(
            Flight.CloseSessionResult.newBuilder()
                .setStatus(Flight.CloseSessionResult.Status.CLOSED)
                .build());
      }
      default ->
          throw ErrorCode.UNIMPLEMENTED.error(
              "unimplemented feature: the action '" + action.getType() + "'");
    };
  }

  /** The older form of CancelFlightInfo, whose statuses have the same numbers. */
  @SuppressWarnings("deprecation")
  private Optional<Message> cancelQuery() throws IOException {
    Flight.FlightInfo info =
        Flight.FlightInfo.parseFrom(packed(FlightSql.ActionCancelQueryRequest.class).getInfo());
    return pack(
        FlightSql.ActionCancelQueryResult.newBuilder()
            .setResultValue(cancel(info).getNumber())
            .build());
  }

  private Flight.CancelStatus cancel(Flight.FlightInfo info) throws IOException {
    Optional<PendingResult> pending =
        info.getEndpointCount() > 0
                && Messages.unpack(info.getEndpoint(0).getTicket().getTicket().toByteArray())
                    instanceof FlightSql.TicketStatementQuery ticket
            ? call.session().tickets().find(ticket.getStatementHandle())
            : Optional.empty();
    if (pending.isEmpty()) {
      return Flight.CancelStatus.CANCEL_STATUS_NOT_CANCELLABLE;
    }
    pending.get().cancellation().cancel(Failures.cancelled());
    return pending.get().isRedeemed().get()
        ? Flight.CancelStatus.CANCEL_STATUS_CANCELLING
        : Flight.CancelStatus.CANCEL_STATUS_CANCELLED;
  }

  private <T extends Message> T packed(Class<T> type) throws IOException {
    return Any.parseFrom(action.getBody()).unpack(type);
  }

  private static Optional<Message> pack(Message message) {
    return Optional.of(Any.pack(message));
  }
}
