package dev.phalanx.monitor.area;

import dev.phalanx.monitor.display.Actuals;
import dev.phalanx.monitor.display.ExplainedPlan;
import dev.phalanx.px.Execution;
import java.time.LocalDateTime;

/** One execution of a child cursor. Any thread may read it, while it runs or afterwards. */
public final class MonitoredExecution {
  private static final int OWN_BYTES = 500;
  private static final int BYTES_PER_COUNTER = 60;

  private final Identity identity;
  private final ChildCursor child;
  private final PlanShape shape;
  private final long startNanos = System.nanoTime();
  private volatile State state;

  /**
   * What tells an execution from all others.
   *
   * @param key unique in the database, and growing with time
   * @param number among the executions of the statement's text
   */
  public record Identity(long key, int session, long number, LocalDateTime start) {}

  /** How far an execution has come, in the words of Oracle's views. */
  public enum Status {
    EXECUTING("EXECUTING"),
    DONE("DONE"),
    ALL_ROWS("DONE (ALL ROWS)"),
    FIRST_ROWS("DONE (FIRST N ROWS)"),
    ERROR("DONE (ERROR)");

    private final String words;

    Status(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  private sealed interface State {}

  private record Running(Execution execution) implements State {}

  private record Ended(Status status, Measurements measured) implements State {}

  MonitoredExecution(Identity identity, ChildCursor child, PlanShape shape, Execution execution) {
    this.identity = identity;
    this.child = child;
    this.shape = shape;
    state = new Running(execution);
  }

  public Identity identity() {
    return identity;
  }

  public ChildCursor child() {
    return child;
  }

  public ExplainedPlan plan() {
    return shape.plan();
  }

  public Status status() {
    return state instanceof Ended ended ? ended.status() : Status.EXECUTING;
  }

  public Measurements measurements() {
    return switch (state) {
      case Running(Execution execution) -> Measurements.of(execution);
      case Ended(Status _, Measurements measured) -> measured;
    };
  }

  Actuals actuals() {
    return measurements().actuals(plan());
  }

  /** Lets go of the execution, and so of its tables. Returns the nanoseconds that it took. */
  long end(Status status, long rows) {
    long nanos = System.nanoTime() - startNanos;
    Measurements measured = measurements();
    state = new Ended(status, measured);
    child.add(shape, measured, rows, nanos);
    return nanos;
  }

  long bytes() {
    long counters = (long) BYTES_PER_COUNTER * measurements().nodes().size();
    return OWN_BYTES + child.sql().text().length() + shape.bytes() + counters;
  }
}
