package dev.phalanx.spark;

import dev.phalanx.px.cluster.Member;
import dev.phalanx.px.cluster.StageEvent;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;

/**
 * Carries a task's report to the driver. Spark merges an accumulator only for an attempt that
 * succeeds, and before it registers that attempt's output. Its monitor guards only the list, and is
 * not held while the listener runs.
 */
final class Reports extends AccumulatorV2<Reports.Report, List<Reports.Report>> {
  /** Only the driver's original has one. */
  private final transient @Nullable Consumer<StageEvent> listener;

  private final ArrayList<Report> reports = new ArrayList<>();

  record Report(String executor, String host, byte[] bytes) implements Serializable {}

  Reports(@Nullable Consumer<StageEvent> listener) {
    this.listener = listener;
  }

  @Override
  public synchronized boolean isZero() {
    return reports.isEmpty();
  }

  @Override
  public Reports copy() {
    Reports copy = new Reports(null);
    value().forEach(copy::add);
    return copy;
  }

  @Override
  public synchronized void reset() {
    reports.clear();
  }

  @Override
  public synchronized void add(Report report) {
    reports.add(report);
  }

  @Override
  public void merge(AccumulatorV2<Report, List<Report>> other) {
    for (Report report : other.value()) {
      if (listener == null) {
        add(report);
      } else {
        listener.accept(
            new StageEvent.Reported(new Member(report.executor(), report.host()), report.bytes()));
      }
    }
  }

  @Override
  public synchronized List<Report> value() {
    return List.copyOf(reports);
  }
}
