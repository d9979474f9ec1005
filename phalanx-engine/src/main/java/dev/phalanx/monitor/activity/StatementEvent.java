package dev.phalanx.monitor.activity;

import dev.phalanx.monitor.area.MonitoredExecution;
import java.util.Optional;
import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** An execution, for Java Flight Recorder. Ask {@link FlightRecording} before using this class. */
@Name("dev.phalanx.Statement")
@Label("SQL Statement")
@Description("One execution of a plan, until its last row was fetched")
@Category("Phalanx")
@StackTrace(false)
final class StatementEvent extends Event {
  private static final int TEXT_LENGTH = 4000;

  @Label("SQL Text")
  String sql = "";

  @Label("SQL ID")
  String sqlId = "";

  @Label("Session")
  int sid;

  @Label("User")
  String user = "";

  @Label("Status")
  String status = "";

  @Label("Error Number")
  int error;

  @Label("Rows")
  long rows;

  @Label("Degree")
  int degree;

  @Label("Servers")
  int servers;

  @Label("Queuing Time")
  @Timespan
  long queuingTime;

  @Label("CPU Time")
  @Timespan
  long cpuTime;

  @Label("Peak TEMP")
  @DataAmount
  long temp;

  /** None if no recording wants it. */
  static Optional<StatementEvent> start() {
    StatementEvent event = new StatementEvent();
    if (!event.isEnabled()) {
      return Optional.empty();
    }

    event.begin();
    return Optional.of(event);
  }

  void finish(MonitoredExecution execution) {
    end();
    if (!shouldCommit()) {
      return;
    }
    MonitoredExecution.Outcome outcome = execution.outcome().orElseThrow();
    sql = execution.child().sql().start(TEXT_LENGTH);
    sqlId = execution.child().sql().id();
    sid = execution.identity().session().sid();
    user = execution.identity().session().user();
    status = outcome.status().words();
    error = outcome.failure().map(failure -> failure.code().number()).orElse(0);
    rows = outcome.rows();
    degree = execution.allocation().degree();
    servers = execution.allocation().servers();
    queuingTime = execution.allocation().queuedNanos();
    cpuTime = execution.cpuNanos();
    temp = execution.memory().peakTempBytes();
    commit();
  }
}
