package dev.phalanx.runtime.activity;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The processor time of threads. Loading the JVM's management classes takes longer than a short
 * statement does, so it is put off until something needs an exact reading.
 */
public final class CpuClock {
  private static volatile @Nullable ThreadMXBean threads;

  private CpuClock() {}

  /** Makes readings exact from now on. */
  public static void load() {
    if (threads == null) {
      threads = ManagementFactory.getThreadMXBean();
    }
  }

  /** Since the thread started. There is none before {@link #load}, nor for a virtual thread. */
  public static OptionalLong nanosOf(Thread thread) {
    ThreadMXBean loaded = threads;
    long nanos = loaded == null ? -1 : loaded.getThreadCpuTime(thread.threadId());
    return nanos < 0 ? OptionalLong.empty() : OptionalLong.of(nanos);
  }
}
