package dev.phalanx.planner.degree;

import java.util.Optional;

/**
 * What bears on a statement's degree, besides its text, its tables and the session's settings.
 *
 * @param cap of the user's profile
 * @param measured of an earlier execution, if the policy is to learn from those
 */
public record DegreeAdvice(Optional<Cap> cap, Optional<Measured> measured) {
  /**
   * A degree that is not to be exceeded.
   *
   * @param source what set it, as the plan's Note says it
   */
  public record Cap(int degree, String source) {}

  /**
   * The work that an execution took.
   *
   * @param seconds of all its processes together
   * @param estimatedSeconds what had been expected
   */
  public record Measured(double seconds, double estimatedSeconds) {
    /** An estimate that has moved far shows that the tables or the bind values are different. */
    public boolean holdsFor(double estimate) {
      return estimate <= 2 * estimatedSeconds && estimatedSeconds <= 2 * estimate;
    }
  }
}
