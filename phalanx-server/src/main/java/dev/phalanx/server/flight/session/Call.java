package dev.phalanx.server.flight.session;

import dev.phalanx.runtime.Cancellation;
import dev.phalanx.server.flight.protocol.Failures;
import dev.phalanx.session.result.Result;
import dev.phalanx.sql.ParsedStatement;
import io.grpc.Context;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/**
 * A call that may take long. It is cancelled when its client asks for that, gives the call up,
 * passes its deadline or vanishes.
 */
public final class Call implements AutoCloseable {
  private final ClientSession session;
  private final Context context = Context.current();
  private final Cancellation cancellation = new Cancellation();
  private final Context.CancellationListener onAbandon =
      _ -> cancellation.cancel(Failures.cancelled());
  private final Set<String> warnings = new CopyOnWriteArraySet<>();

  public Call(ClientSession session) {
    this.session = session;
    session.running().add(cancellation);
    context.addListener(onAbandon, Runnable::run);
  }

  public ClientSession session() {
    return session;
  }

  public Cancellation cancellation() {
    return cancellation;
  }

  /** Runs a statement, or starts a query. A call does so once. */
  public Result execute(ParsedStatement statement, List<@Nullable Object> binds)
      throws SQLException {
    session.checkServing();
    return session
        .transactions()
        .inTurn(() -> session.engine().execute(statement, binds, cancellation, warnings::add));
  }

  /** One on each line. */
  public String warnings() {
    return String.join("\n", warnings);
  }

  @Override
  public void close() {
    context.removeListener(onAbandon);
    session.running().remove(cancellation);
  }
}
