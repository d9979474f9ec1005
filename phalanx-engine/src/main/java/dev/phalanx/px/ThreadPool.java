package dev.phalanx.px;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * Daemon threads that are numbered, lent out lowest number first, and kept for the next statement.
 */
final class ThreadPool implements AutoCloseable {
  /** Operators call their inputs and their sinks, so the stack is as deep as the plan, twice. */
  private static final long STACK_BYTES = 16 << 20;

  private final String prefix;
  private final List<PooledThread> threads = new ArrayList<>();
  private final BitSet lent = new BitSet();

  ThreadPool(String prefix) {
    this.prefix = prefix;
  }

  /** As many threads as are wanted, or as fit under the ceiling on threads in use. */
  synchronized List<PooledThread> borrow(int wanted, int ceiling) {
    List<PooledThread> borrowed = new ArrayList<>();
    for (int free = ceiling - lent.cardinality(); borrowed.size() < Math.min(wanted, free); ) {
      int number = lent.nextClearBit(0);
      if (number == threads.size()) {
        threads.add(new PooledThread(number));
      }
      borrowed.add(threads.get(number));
      lent.set(number);
    }
    return borrowed;
  }

  synchronized void giveBack(List<PooledThread> borrowed) {
    borrowed.forEach(thread -> lent.clear(thread.number));
  }

  synchronized int busy() {
    return lent.cardinality();
  }

  /** Waits for the threads to finish their tasks and end. */
  @Override
  public void close() {
    List<PooledThread> all;
    synchronized (this) {
      all = List.copyOf(threads);
      threads.clear();
    }
    all.forEach(PooledThread::stop);
  }

  /** Runs one task at a time. Tasks must not throw. */
  final class PooledThread {
    private final int number;
    private final Thread thread;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private volatile boolean stopping;

    private PooledThread(int number) {
      this.number = number;
      String name = String.format(Locale.ROOT, "%s%03d", prefix, number);
      thread =
          Thread.ofPlatform()
              .name(name)
              .daemon()
              .stackSize(STACK_BYTES)
              .inheritInheritableThreadLocals(false)
              .unstarted(this::serve);
      thread.start();
    }

    String name() {
      return thread.getName();
    }

    void execute(Runnable task) {
      tasks.add(task);
      LockSupport.unpark(thread);
    }

    private void serve() {
      while (!stopping || !tasks.isEmpty()) {
        if (!runNextTask()) {
          LockSupport.park(this);
        }
      }
    }

    /** A method of its own, so that an idle thread keeps no reference to its last statement. */
    private boolean runNextTask() {
      Runnable task = tasks.poll();
      if (task != null) {
        task.run();
      }
      return task != null;
    }

    private void stop() {
      stopping = true;
      LockSupport.unpark(thread);
      boolean interrupted = false;
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException _) {
          interrupted = true;
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
