package dev.phalanx.plan;

/** Whether a parallel statement waits its turn when servers or memory are short. */
public enum Queuing {
  /** As {@code parallel_degree_policy} says when it runs. */
  BY_POLICY,
  ALWAYS,
  NEVER
}
