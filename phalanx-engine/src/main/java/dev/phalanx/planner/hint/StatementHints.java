package dev.phalanx.planner.hint;

import dev.phalanx.plan.HintOutcome;
import java.util.List;
import java.util.Optional;

/** All the hints of one statement. */
public final class StatementHints {
  /** The argument of OPTIMIZER_FEATURES_ENABLE, in upper case. Nothing has checked it. */
  public Optional<Hinted<String>> ruleSet() {
    return Optional.empty();
  }

  /** What became of each hint, once a plan of this degree is finished. */
  public List<HintOutcome> outcomes(int degree) {
    return List.of();
  }
}
