package dev.phalanx.planner.rewrite;

import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.logical.Relation;
import java.util.Optional;

/** Decides whether a rewrite that weighs costs is tried, and answers to its hint. */
public final class CostBased {
  /**
   * What switches one such rewrite.
   *
   * @param ownRules false if the plan is to be one that Oracle would make
   */
  public record Control(Topic<Boolean> topic, String hint, boolean ownRules) {}

  /** One try, which is empty if it changes nothing. A forced one disregards the cost. */
  public interface Attempt {
    Optional<Relation> rewrite(boolean forced);
  }

  private CostBased() {}

  /**
   * Unless its hint asks for it, a rewrite leaves alone the plans that hints or Oracle's rules
   * dictate. It is forced only if it pays nowhere, so that an outline gives the same plan again.
   */
  public static Relation apply(
      Relation root, StatementHints hints, Control control, Attempt attempt) {
    Optional<Request<Boolean>> hint = hints.on(control.topic()).stream().findFirst();
    hint.filter(request -> !request.value()).ifPresent(Request::markUsed);
    if (!hint.map(Request::value).orElse(control.ownRules() && !hints.steerJoins())) {
      return root;
    }
    Optional<Relation> rewritten = attempt.rewrite(false);
    if (rewritten.isEmpty() && hint.isPresent()) {
      rewritten = attempt.rewrite(true);
    }
    if (rewritten.isPresent()) {
      hint.ifPresent(Request::markUsed);
      hints.pin(control.hint());
    }
    return rewritten.orElse(root);
  }
}
