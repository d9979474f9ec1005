package dev.phalanx.monitor.report;

import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.monitor.area.MonitoredExecution.Status;
import dev.phalanx.monitor.area.QueueFlow;
import dev.phalanx.plan.rationale.HintOutcome;
import dev.phalanx.runtime.activity.SessionLabel;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One execution at one moment. The JSON report is this record, component by component. Moments are
 * nanoseconds from the statement's start, and so include its time in the statement queue.
 *
 * @param lines of the plan as it ran. Ids are those of the views, and skip inactive lines
 * @param queues in the order of their lines. Each is the output of one DFO, so they are its tree
 * @param processes the coordinator, and then the servers by set and number
 * @param links the traffic of all queues between different instances
 */
public record ExecutionReport(
    Overview overview,
    Times times,
    Parallelism parallelism,
    List<Finding> findings,
    List<LineReport> lines,
    List<QueueReport> queues,
    List<ProcessReport> processes,
    List<QueueFlow.Link> links,
    List<Hint> hints,
    List<String> notes) {
  /**
   * What ran, for whom, and how it ended.
   *
   * @param rows returned or written; known once it has ended
   */
  public record Overview(
      String sqlId,
      long sqlExecId,
      long planHash,
      String sqlText,
      Status status,
      boolean isRunning,
      LocalDateTime start,
      String user,
      int sid,
      int serial,
      Map<SessionLabel, String> labels,
      Optional<String> sqlPatch,
      OptionalLong rows,
      Optional<String> error) {
    public Overview withText(String text) {
      return new Overview(
          sqlId, sqlExecId, planHash, text, status, isRunning, start, user, sid, serial, labels,
          sqlPatch, rows, error);
    }
  }

  /**
   * Where the time went.
   *
   * @param elapsedNanos by the clock on the wall, with the two that follow
   * @param clientNanos in which the coordinator waited for its client to fetch
   * @param busyNanos of all processes together, as are the two that follow
   * @param criticalPathNanos how long it would take with a core for each server. Known once it has
   *     ended, since a phase counts only when it is over
   * @param slotNanos the length of a slot in the timelines, which start at admission
   */
  public record Times(
      long elapsedNanos,
      long queuedNanos,
      long clientNanos,
      long busyNanos,
      long cpuNanos,
      long tempNanos,
      OptionalLong criticalPathNanos,
      long slotNanos) {}

  /** What became of a hint. Line 0 stands for the whole statement. */
  public record Hint(
      String text,
      HintOutcome.Status status,
      String remark,
      String queryBlock,
      String alias,
      int line) {}

  /** The execution as it stands, without findings. */
  public static ExecutionReport of(MonitoredExecution execution) {
    return new ReportBuilder(execution).build();
  }

  public ExecutionReport withFindings(List<Finding> found) {
    return new ExecutionReport(
        overview, times, parallelism, found, lines, queues, processes, links, hints, notes);
  }
}
