package dev.phalanx.px;

import dev.phalanx.data.Batch;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Representation;
import dev.phalanx.runtime.Cancellation;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A running statement, as its client sees it: a stream of batches.
 *
 * <p>The coordinator runs ahead on a pooled thread until a small buffer is full, and then waits for
 * the client. That wait, like all others, ends on a cancel. A plan that is proven small runs on the
 * client's own thread instead, during the first call of {@link #next}.
 */
public final class Execution implements AutoCloseable {
  private static final int BUFFERED_BATCHES = 8;

  private final Coordinator coordinator;
  private final List<Representation> layout;
  private final Cancellation cancellation;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();
  private final ArrayDeque<Batch> buffer = new ArrayDeque<>();
  private final AtomicBoolean runsOnClient = new AtomicBoolean();
  private int capacity = BUFFERED_BATCHES;
  private boolean finished;

  Execution(Coordinator coordinator, List<Representation> layout, Cancellation cancellation) {
    this.coordinator = coordinator;
    this.layout = layout;
    this.cancellation = cancellation;
    cancellation.onCancel(() -> update(buffer::clear));
  }

  void startOn(ThreadPool pool) {
    List<ThreadPool.PooledThread> thread = pool.borrow(1, Integer.MAX_VALUE);
    thread.getFirst().execute(() -> run(() -> pool.giveBack(thread)));
  }

  void deferToClient() {
    capacity = Integer.MAX_VALUE;
    runsOnClient.set(true);
  }

  /**
   * The next rows, or null after the last. When it throws or gives null, the statement's servers
   * and memory have been released.
   */
  public @Nullable Batch next() {
    runIfDeferred();
    lock.lock();
    try {
      awaitRows();
      while (!finished && cancellation.isCancelled()) {
        changed.awaitUninterruptibly();
      }
      cancellation.check();
      changed.signalAll();
      return buffer.pollFirst();
    } finally {
      lock.unlock();
    }
  }

  /** The counters of the statement's table queues so far; none if it is serial. */
  public List<QueueStatistics> queueStatistics() {
    return coordinator.progress().queues();
  }

  public List<LineStatistics> lineStatistics() {
    return coordinator.progress().lines();
  }

  /** By plan node. */
  public Map<Integer, LineMemory> lineMemory() {
    return coordinator.progress().memory();
  }

  public List<Adaptation> adaptations() {
    return coordinator.progress().adaptations();
  }

  /** The servers that were granted; none if the statement runs serially. */
  public int servers() {
    return coordinator.progress().servers();
  }

  /** Stops the statement if it is still running, and waits until it has released everything. */
  @Override
  public void close() {
    if (!isFinished()) {
      cancellation.cancel(ErrorCode.CANCELLED.error("the cursor was closed"));
    }
    runIfDeferred();
    update(() -> {
      while (!finished) {
        changed.awaitUninterruptibly();
      }
      buffer.clear();
    });
  }

  private void runIfDeferred() {
    if (runsOnClient.getAndSet(false)) {
      run(() -> {});
    }
  }

  private void run(Runnable releaseThread) {
    try {
      coordinator.run(this::offer);
    } finally {
      releaseThread.run();
      update(() -> finished = true);
    }
  }

  private boolean offer(Batch batch) {
    Batch copy = batch.copy(layout);
    update(() -> {
      while (buffer.size() >= capacity && !cancellation.isCancelled()) {
        changed.awaitUninterruptibly();
      }
      cancellation.check();
      buffer.addLast(copy);
    });
    return true;
  }

  /** Interrupting a waiting client cancels its statement; the interrupt stays set. */
  private void awaitRows() {
    try {
      while (!finished && buffer.isEmpty()) {
        changed.await();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      cancellation.cancel(ErrorCode.CANCELLED.error("the thread was interrupted", e));
    }
  }

  private boolean isFinished() {
    lock.lock();
    try {
      return finished;
    } finally {
      lock.unlock();
    }
  }

  private void update(Runnable change) {
    lock.lock();
    try {
      change.run();
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }
}
