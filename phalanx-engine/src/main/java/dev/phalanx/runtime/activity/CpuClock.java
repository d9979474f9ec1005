package dev.phalanx.runtime.activity;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.OptionalLong;

/** The processor time of threads. A reading is a system call. */
public final class CpuClock {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private CpuClock() {}

  /** Since the thread started. The JVM has none for a virtual thread, or one that has ended. */
  public static OptionalLong nanosOf(Thread thread) {
    long nanos = THREADS.getThreadCpuTime(thread.threadId());
    return nanos < 0 ? OptionalLong.empty() : OptionalLong.of(nanos);
  }
}
