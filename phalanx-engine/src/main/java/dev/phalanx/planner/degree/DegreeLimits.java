package dev.phalanx.planner.degree;

import dev.phalanx.planner.degree.DegreeAdvice.Cap;
import dev.phalanx.runtime.DegreeLimit;
import dev.phalanx.runtime.DegreePolicy;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import java.util.List;
import java.util.Optional;

/** Holds a degree to the lowest of the limits on it, and words the reason. */
final class DegreeLimits {
  private Cap lowest;

  DegreeLimits(Settings settings, Optional<Cap> ofProfile) {
    lowest =
        new Cap(Math.max(1, settings.get(Parameters.PARALLEL_MAX_SERVERS)), "parallel_max_servers");
    if (settings.get(Parameters.PARALLEL_DEGREE_POLICY) != DegreePolicy.MANUAL
        && settings.get(Parameters.PARALLEL_DEGREE_LIMIT)
            instanceof DegreeLimit.Fixed(int degree)) {
      lowerTo(new Cap(degree, "parallel_degree_limit"));
    }
    ofProfile.ifPresent(this::lowerTo);
  }

  /** For a degree that a hint, the session or a table states. */
  DegreeChoice stated(int wanted, String reason) {
    if (wanted < 2) {
      return DegreeChoice.SERIAL;
    }
    String note = "Degree of Parallelism is ";
    if (wanted <= lowest.degree()) {
      return new DegreeChoice(
          wanted, List.of(note + wanted + " because of " + reason), DegreeChoice.Origin.STATEMENT);
    }
    return new DegreeChoice(
        lowest.degree(),
        List.of(note + limited(), reason + " asked for degree " + wanted),
        DegreeChoice.Origin.STATEMENT);
  }

  /** For a degree that follows from the statement's time, of which the basis tells. */
  DegreeChoice computed(int wanted, String basis) {
    String degree = wanted <= lowest.degree() ? String.valueOf(wanted) : limited();
    return new DegreeChoice(
        Math.min(wanted, lowest.degree()),
        List.of(AutomaticDegree.NOTE + degree, basis),
        DegreeChoice.Origin.COMPUTED);
  }

  private String limited() {
    return lowest.degree() + " because of degree limit (" + lowest.source() + ")";
  }

  private void lowerTo(Cap cap) {
    if (cap.degree() <= lowest.degree()) {
      lowest = cap;
    }
  }
}
