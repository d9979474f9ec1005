package dev.phalanx.monitor.activity;

import dev.phalanx.monitor.area.MonitoredExecution;
import dev.phalanx.monitor.area.SqlText;
import dev.phalanx.monitor.display.PlanLine;
import dev.phalanx.px.report.ProcessStatus;
import dev.phalanx.runtime.activity.TimeUse;
import dev.phalanx.runtime.activity.WaitEvent;
import dev.phalanx.runtime.activity.WaitTotal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A user's session, or that of a server which works for it, at one moment. A user's session stands
 * for its client's calls and its coordinator together.
 *
 * @param owner the user's session, also for a server
 * @param process the server; or the coordinator, while that is what the session's time goes to
 * @param waits since the session began
 */
public record SessionSnapshot(
    int sid,
    int serial,
    MonitoredSession owner,
    Optional<SqlText> sql,
    Optional<MonitoredExecution> execution,
    Optional<ProcessStatus> process,
    TimeUse time,
    Map<WaitEvent, WaitTotal> waits) {

  /** With the session's running executions, oldest first. */
  static SessionSnapshot ofUser(MonitoredSession session, List<MonitoredExecution> running) {
    TimeUse own = session.entry().activity().timeUse();
    Optional<String> text = session.entry().currentText();
    Optional<MonitoredExecution> execution =
        running.reversed().stream()
            .filter(candidate -> isCurrent(candidate, text, own))
            .findFirst();
    boolean isBlocked = own.currentWait().isPresent() && !own.waitsFor(WaitEvent.CLIENT);
    Optional<ProcessStatus> coordinator =
        execution
            .map(MonitoredExecution::coordinator)
            .filter(process -> !isBlocked && isAtWork(process));
    return new SessionSnapshot(
        session.identity().sid(),
        session.identity().serial(),
        session,
        execution.map(current -> current.child().sql()).or(() -> text.map(SqlText::new)),
        execution,
        coordinator,
        coordinator.map(ProcessStatus::time).orElse(own),
        session.waits(running));
  }

  static SessionSnapshot ofServer(
      int sid, MonitoredSession owner, MonitoredExecution execution, ProcessStatus server) {
    return new SessionSnapshot(
        sid,
        execution.serverSerial(),
        owner,
        Optional.of(execution.child().sql()),
        Optional.of(execution),
        Optional.of(server),
        server.time(),
        server.time().waits());
  }

  public Optional<ProcessStatus> server() {
    return process.filter(ProcessStatus::isServer);
  }

  /** Whether it does anything but wait for its client. */
  public boolean isActive() {
    return !time.waitsFor(WaitEvent.CLIENT);
  }

  /** The line of its plan that it is in. */
  public Optional<PlanLine> line() {
    OptionalInt node = process.map(ProcessStatus::node).orElse(OptionalInt.empty());
    return execution
        .map(MonitoredExecution::plan)
        .map(plan -> node.isPresent() ? plan.lineFor(node.getAsInt()) : plan.lines().getFirst());
  }

  /** Between calls, a cursor that is running ahead counts even if a newer one is open. */
  private static boolean isCurrent(
      MonitoredExecution execution, Optional<String> text, TimeUse own) {
    return text.filter(execution.child().sql().text()::equals).isPresent()
        || (own.waitsFor(WaitEvent.CLIENT) && isAtWork(execution.coordinator()));
  }

  private static boolean isAtWork(ProcessStatus coordinator) {
    return coordinator.isHeld()
        && coordinator.node().isPresent()
        && !coordinator.time().waitsFor(WaitEvent.CLIENT);
  }
}
