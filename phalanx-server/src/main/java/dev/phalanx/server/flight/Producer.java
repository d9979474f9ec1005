package dev.phalanx.server.flight;

import com.google.protobuf.Message;
import dev.phalanx.server.flight.command.Actions;
import dev.phalanx.server.flight.command.Ingestion;
import dev.phalanx.server.flight.command.Statements;
import dev.phalanx.server.flight.metadata.Listings;
import dev.phalanx.server.flight.protocol.Failures;
import dev.phalanx.server.flight.protocol.Messages;
import dev.phalanx.server.flight.protocol.Outbox;
import dev.phalanx.server.flight.session.Call;
import dev.phalanx.server.flight.session.Transactions;
import io.grpc.Context;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.apache.arrow.flight.Action;
import org.apache.arrow.flight.ActionType;
import org.apache.arrow.flight.Criteria;
import org.apache.arrow.flight.FlightDescriptor;
import org.apache.arrow.flight.FlightEndpoint;
import org.apache.arrow.flight.FlightInfo;
import org.apache.arrow.flight.FlightProducer;
import org.apache.arrow.flight.FlightStream;
import org.apache.arrow.flight.PutResult;
import org.apache.arrow.flight.Result;
import org.apache.arrow.flight.SchemaResult;
import org.apache.arrow.flight.Ticket;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandPreparedStatementQuery;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandPreparedStatementUpdate;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementQuery;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementUpdate;
import org.apache.arrow.flight.sql.impl.FlightSql.DoPutUpdateResult;
import org.apache.arrow.flight.sql.impl.FlightSql.TicketStatementQuery;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;

/** Flight's calls, and which commands each takes. Every call has a thread that may block. */
final class Producer implements FlightProducer {
  private interface Handler<T> {
    T handle(Call call) throws Exception;
  }

  private final BufferAllocator allocator;
  private final ExecutorService executor;

  Producer(BufferAllocator allocator, ExecutorService executor) {
    this.allocator = allocator;
    this.executor = executor;
  }

  @Override
  public FlightInfo getFlightInfo(CallContext context, FlightDescriptor descriptor) {
    return serve(call ->
        switch (Messages.unpack(descriptor)) {
          case CommandStatementQuery query -> {
            call.session().transactions().check(query.getTransactionId());
            yield new Statements(call).start(query.getQuery(), List.of(), descriptor);
          }
          case CommandPreparedStatementQuery query ->
              new Statements(call).start(query.getPreparedStatementHandle(), descriptor);
          // A metadata command is its own ticket, which gives nothing that asking again would not.
          case Message other ->
              new FlightInfo(
                  Listings.schemaOf(other),
                  descriptor,
                  List.of(new FlightEndpoint(new Ticket(descriptor.getCommand()))),
                  -1,
                  -1);
        });
  }

  @Override
  public SchemaResult getSchema(CallContext context, FlightDescriptor descriptor) {
    return serve(call ->
        new SchemaResult(
            switch (Messages.unpack(descriptor)) {
              case CommandStatementQuery query -> new Statements(call).schemaOf(query.getQuery());
              case CommandPreparedStatementQuery query ->
                  new Statements(call)
                      .schemaOf(
                          call.session().prepared().get(query.getPreparedStatementHandle()).sql());
              case Message other -> Listings.schemaOf(other);
            }));
  }

  @Override
  public void getStream(CallContext context, Ticket ticket, ServerStreamListener listener) {
    Outbox outbox = new Outbox(listener);
    executor.execute(
        Context.current()
            .wrap(() -> {
              try (Call call = new Call(Gate.session())) {
                switch (Messages.unpack(ticket.getBytes())) {
                  case TicketStatementQuery query ->
                      new Statements(call).stream(query.getStatementHandle(), outbox, allocator);
                  case Message other ->
                      new Listings(call.session())
                          .answer(other)
                          .send(outbox, call.cancellation(), allocator);
                }
                listener.completed();
              } catch (IOException | SQLException | RuntimeException | Error failure) {
                listener.error(Failures.toStatus(failure));
              }
            }));
  }

  @Override
  public Runnable acceptPut(
      CallContext context, FlightStream upload, StreamListener<PutResult> answers) {
    return () -> {
      serve(call -> put(call, upload))
          .ifPresent(count -> {
            byte[] answer =
                DoPutUpdateResult.newBuilder().setRecordCount(count).build().toByteArray();
            try (ArrowBuf buffer = allocator.buffer(answer.length)) {
              buffer.writeBytes(answer);
              answers.onNext(PutResult.metadata(buffer));
            }
          });
      answers.onCompleted();
    };
  }

  @Override
  public void doAction(CallContext context, Action action, StreamListener<Result> answers) {
    serve(call -> new Actions(call, action).perform())
        .ifPresent(answer -> answers.onNext(new Result(answer.toByteArray())));
    answers.onCompleted();
  }

  @Override
  public void listActions(CallContext context, StreamListener<ActionType> answers) {
    Actions.types().forEach(answers::onNext);
    answers.onCompleted();
  }

  @Override
  public void listFlights(
      CallContext context, Criteria criteria, StreamListener<FlightInfo> answers) {
    answers.onCompleted();
  }

  /** The number of rows affected, unless the upload only binds parameters. */
  private OptionalLong put(Call call, FlightStream upload) throws Exception {
    Statements statements = new Statements(call);
    Transactions transactions = call.session().transactions();
    return switch (Messages.unpack(await(call, upload::getDescriptor))) {
      case CommandStatementUpdate update -> {
        transactions.check(update.getTransactionId());
        yield OptionalLong.of(statements.update(update.getQuery(), List.of()));
      }
      case CommandPreparedStatementUpdate update ->
          OptionalLong.of(statements.update(update.getPreparedStatementHandle(), upload));
      case CommandPreparedStatementQuery query -> {
        statements.bind(query.getPreparedStatementHandle(), upload);
        yield OptionalLong.empty();
      }
      case CommandStatementIngest ingest -> {
        transactions.check(ingest.getTransactionId());
        await(call, upload::getSchema);
        yield OptionalLong.of(new Ingestion(call, ingest, upload).run());
      }
      case Message other -> throw Messages.misplaced(other);
    };
  }

  /** Arrow would wait for ever for the start of an upload whose client has gone. */
  private <T> T await(Call call, Supplier<T> start) throws IOException, InterruptedException {
    Future<T> future = executor.submit(start::get);
    call.cancellation().onCancel(() -> future.cancel(/* mayInterruptIfRunning= */ true));
    try {
      return future.get();
    } catch (ExecutionException failure) {
      throw new IOException(failure.getCause());
    }
  }

  private static <T> T serve(Handler<T> handler) {
    try (Call call = new Call(Gate.session())) {
      return handler.handle(call);
    } catch (Exception | Error failure) {
      throw Failures.toStatus(failure);
    }
  }
}
