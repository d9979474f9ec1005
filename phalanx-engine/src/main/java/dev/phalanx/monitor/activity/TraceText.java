package dev.phalanx.monitor.activity;

import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.monitor.display.PlanLine;
import dev.phalanx.px.admission.Allocation;
import dev.phalanx.px.report.LineStatistics;
import dev.phalanx.px.report.ProcessStatus;
import dev.phalanx.runtime.activity.TimeUse;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What {@code sql_trace} writes for an execution that has ended. */
final class TraceText {
  private static final double NANOS_PER_SECOND = 1e9;
  private static final String SUMMARY = "  %-7s %9d %12d %11.6f %11.6f %11.6f";

  private final MonitoredExecution execution;
  private final StringBuilder text = new StringBuilder();

  /** The sums of a process. Its rows are those that left the DFOs that it ran. */
  private record Work(long granules, long rows, long cpuNanos, long waitNanos, long elapsedNanos) {
    Work plus(Work other) {
      return new Work(
          granules + other.granules,
          rows + other.rows,
          cpuNanos + other.cpuNanos,
          waitNanos + other.waitNanos,
          elapsedNanos + other.elapsedNanos);
    }
  }

  private TraceText(MonitoredExecution execution) {
    this.execution = execution;
  }

  static String of(MonitoredExecution execution) {
    TraceText trace = new TraceText(execution);
    trace.writeHeading();
    Map<String, Work> work = new LinkedHashMap<>();
    List<List<LineStatistics>> byLine = execution.measurements().byLine(execution.plan());
    for (ProcessStatus process : execution.processes()) {
      work.put(process.name(), trace.writeProcess(process, byLine));
    }
    trace.writeSummary(work);
    return trace.text.toString();
  }

  private void writeHeading() {
    MonitoredExecution.Identity identity = execution.identity();
    MonitoredExecution.Outcome outcome = execution.outcome().orElseThrow();
    Allocation allocation = execution.allocation();
    write(
        "STATEMENT sql_id=%s exec_id=%d plan_hash=%d sid=%d start=%s",
        execution.child().sql().id(),
        identity.executionId(),
        execution.plan().hashValue(),
        identity.session().sid(),
        identity.start());
    quote(execution.child().sql().text());
    write(
        "%s rows=%d degree=%d requested_degree=%d servers=%d queued=%.6f elapsed=%.6f",
        outcome.status().words(),
        outcome.rows(),
        allocation.degree(),
        allocation.requestedDegree(),
        allocation.servers(),
        seconds(allocation.queuedNanos()),
        seconds(execution.elapsedNanos()));
    outcome.failure().ifPresent(failure -> quote(failure.message()));
  }

  private Work writeProcess(ProcessStatus process, List<List<LineStatistics>> byLine) {
    write("PROCESS %s cpu=%.6f", process.name(), seconds(process.cpuNanos()));
    Map<Integer, Long> granules = new HashMap<>();
    process.scans().forEach(scan -> granules.put(scan.node(), scan.scanned()));
    long rows = 0;
    for (PlanLine line : execution.plan().lines()) {
      for (LineStatistics done : byLine.get(line.id())) {
        if (done.process().equals(process.name())) {
          Long scanned = line.charged().contains(line.node()) ? granules.get(line.node()) : null;
          write(
              "  LINE %d rows=%d%s %s",
              line.id(),
              done.rows(),
              scanned == null ? "" : " granules=" + scanned,
              (line.operation() + " " + line.name().replaceAll("\\R", " ")).strip());
          rows += line.sends() || line.id() == 0 ? done.rows() : 0;
        }
      }
    }
    TimeUse time = process.time();
    new TreeMap<>(time.waits())
        .forEach((event, total) ->
            write(
                "  WAIT '%s' count=%d time=%.6f longest=%.6f",
                event.title(execution.identity().features()),
                total.count(),
                seconds(total.nanos()),
                seconds(total.longestNanos())));
    long scanned = granules.values().stream().mapToLong(Long::longValue).sum();
    return new Work(
        scanned,
        rows,
        process.cpuNanos(),
        time.elapsedNanos() - time.busyNanos(),
        time.elapsedNanos());
  }

  private void writeSummary(Map<String, Work> work) {
    write("SUMMARY");
    write(
        "  %-7s %9s %12s %11s %11s %11s", "process", "granules", "rows", "cpu", "waits", "elapsed");
    work.forEach(this::writeWork);
    writeWork("total", work.values().stream().reduce(Work::plus).orElseThrow());
    write("");
  }

  private void writeWork(String name, Work work) {
    write(
        SUMMARY,
        name,
        work.granules(),
        work.rows(),
        seconds(work.cpuNanos()),
        seconds(work.waitNanos()),
        seconds(work.elapsedNanos()));
  }

  /** Marks each line, so that no text can pass for the trace's own. */
  private void quote(String usersText) {
    usersText.lines().forEach(line -> write("| %s", line));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency.
  private void write(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private static double seconds(long nanos) {
    return nanos / NANOS_PER_SECOND;
  }
}
