package dev.phalanx.server.flight.protocol;

import dev.phalanx.runtime.Cancellation;
import java.sql.SQLException;
import java.util.concurrent.Semaphore;
import org.apache.arrow.flight.FlightProducer.ServerStreamListener;
import org.apache.arrow.vector.VectorSchemaRoot;

/**
 * Sends record batches no faster than the client takes them. Its thread waits for the network or
 * for a cancel, and must not be the one that gRPC called, which delivers the news of room.
 */
public final class Outbox {
  public interface Refill {
    /** Replaces the root's rows. False after the last. */
    boolean next() throws SQLException;
  }

  private final ServerStreamListener listener;
  private final Semaphore news = new Semaphore(0);

  public Outbox(ServerStreamListener listener) {
    this.listener = listener;
    listener.setOnReadyHandler(news::release);
  }

  /** Sends the root's schema, and then its rows each time that they have been replaced. */
  public void send(VectorSchemaRoot root, Refill refill, Cancellation cancellation)
      throws SQLException {
    cancellation.onCancel(news::release);
    listener.start(root);
    while (refill.next()) {
      while (!listener.isReady()) {
        cancellation.check();
        news.acquireUninterruptibly();
      }
      listener.putNext();
    }
  }
}
