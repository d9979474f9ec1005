package dev.phalanx.px;

import java.util.concurrent.atomic.AtomicLong;

/** The live counters behind a {@link QueueStatistics}. One thread counts; any may read. */
final class QueueCounters {
  private final AtomicLong rows = new AtomicLong();
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong waits = new AtomicLong();

  void count(long moreRows, long moreBytes) {
    rows.setOpaque(rows.getPlain() + moreRows);
    bytes.setOpaque(bytes.getPlain() + moreBytes);
  }

  void countWait() {
    waits.setOpaque(waits.getPlain() + 1);
  }

  QueueStatistics read(int queue, QueueStatistics.Role role, Participant process) {
    return new QueueStatistics(queue, role, process.name(), rows.get(), bytes.get(), waits.get());
  }
}
