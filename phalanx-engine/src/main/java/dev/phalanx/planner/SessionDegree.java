package dev.phalanx.planner;

import dev.phalanx.runtime.Degree;

/** What ALTER SESSION has said about parallel execution. */
public sealed interface SessionDegree {
  /** Hints, tables and estimates decide. */
  record Enabled() implements SessionDegree {}

  /** A query is serial unless a hint says otherwise. */
  record Disabled() implements SessionDegree {}

  /** Overrides the degrees of tables, but not hints. */
  record Forced(Degree degree) implements SessionDegree {}
}
