package dev.phalanx.server.flight.session;

import dev.phalanx.jdbc.result.Rows;
import dev.phalanx.runtime.Cancellation;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * What a ticket stands for. A query starts only when its rows are asked for, so a ticket that is
 * never redeemed holds no server, and drivers can cancel a query that has no row yet.
 */
public record PendingResult(
    Source source, long bytes, Cancellation cancellation, AtomicBoolean isRedeemed)
    implements Handles.Held {
  public interface Source {
    Rows open(Call call) throws SQLException;
  }

  public PendingResult(Source source, long bytes) {
    this(source, bytes, new Cancellation(), new AtomicBoolean());
  }

  @Override
  public boolean isDisposable() {
    return !isRedeemed.get();
  }
}
