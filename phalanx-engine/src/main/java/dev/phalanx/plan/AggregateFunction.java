package dev.phalanx.plan;

/** The aggregates that operators compute. The planner makes others, such as AVG, out of these. */
public enum AggregateFunction {
  /** Counts the rows whose argument is not NULL; COUNT(*) counts a constant. */
  COUNT,
  SUM,
  MIN,
  MAX
}
