package dev.phalanx.server;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;

/**
 * Holds the JVM back when SIGTERM or Ctrl-C asks it to end, until the server has. The main thread
 * waits for the request, and the shutdown hook for {@link #finish}, both without a limit.
 */
final class Termination {
  private final CountDownLatch requested = new CountDownLatch(1);
  private final CompletableFuture<Integer> status = new CompletableFuture<>();

  Termination() {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  requested.countDown();
                  // Otherwise the status would say that the signal had killed the process.
                  Runtime.getRuntime().halt(status.join());
                },
                "phalanx-shutdown"));
  }

  void awaitRequest() {
    Uninterruptibles.awaitUninterruptibly(requested);
  }

  /** Lets the JVM end. */
  void finish(int exitStatus) {
    status.complete(exitStatus);
  }
}
