package dev.phalanx.session.state;

import dev.phalanx.plan.Plan;
import dev.phalanx.planner.degree.DegreeAdvice.Measured;
import dev.phalanx.px.Execution;
import dev.phalanx.px.report.LineStatistics;
import dev.phalanx.px.report.ProcessStatus;
import dev.phalanx.runtime.BoundedCache;
import java.util.Optional;

/**
 * The work that recent statements took, by their text, for the ADAPTIVE policy. Safe for several
 * threads; of two that end at once, either's time is kept.
 */
public final class MeasuredTimes {
  /** Entries weigh the length of their text. */
  private static final long CAPACITY = 1 << 20;

  private static final long ENTRY_WEIGHT = 128;

  /** A new time makes a new plan, which is not worth it for a smaller change than this factor. */
  private static final double NOTABLE_CHANGE = 1.5;

  private final BoundedCache<String, Measured> byText = new BoundedCache<>(CAPACITY);

  public Optional<Measured> of(String text) {
    return byText.get(text.strip());
  }

  /** Learns from an execution that ran to its end. */
  public void learn(String text, Plan plan, Execution execution) {
    Measured now = new Measured(workNanos(execution) / 1e9, plan.rationale().serialSeconds());
    if (of(text).filter(known -> isAlike(known, now)).isEmpty()) {
      byText.put(text.strip(), now, ENTRY_WEIGHT + text.length());
    }
  }

  public void forget() {
    byText.clear();
  }

  /** The time in a parallel plan's lines would count the processes' waits for each other. */
  private static long workNanos(Execution execution) {
    return execution.servers() == 0
        ? execution.lineStatistics().stream().mapToLong(LineStatistics::nanos).sum()
        : execution.processes().stream().mapToLong(ProcessStatus::cpuNanos).sum();
  }

  private static boolean isAlike(Measured known, Measured now) {
    return known.holdsFor(now.estimatedSeconds())
        && now.seconds() < NOTABLE_CHANGE * known.seconds()
        && known.seconds() < NOTABLE_CHANGE * now.seconds();
  }
}
