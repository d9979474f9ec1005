package dev.phalanx.planner.order;

import dev.phalanx.planner.hint.HintedJoinMethod;
import dev.phalanx.planner.hint.Movement;
import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.order.steer.InnerHints;

/**
 * One way to run a join of two trees, and how well that agrees with the hints.
 *
 * @param hints those on the inner input
 */
record JoinLayout(
    JoinAlgorithm algorithm,
    boolean buildLeft,
    boolean innerIsLeft,
    boolean orderHinted,
    InnerHints hints) {

  private static final int HINT_OBEYED = 8;
  private static final int OUTER_BUILDS = 4;
  private static final int BROADCAST_INPUT_BUILDS = 2;

  /** A hint that cannot be obeyed still gets its join, so that the report can say why. */
  private static final int HINT_CONSIDERED = 1;

  static HintedJoinMethod method(JoinAlgorithm algorithm) {
    return switch (algorithm) {
      case JoinAlgorithm.Hash _ -> HintedJoinMethod.HASH;
      case JoinAlgorithm.Merge _ -> HintedJoinMethod.MERGE;
      case JoinAlgorithm.NestedLoops _, JoinAlgorithm.IndexLoops _ -> HintedJoinMethod.NL;
    };
  }

  /**
   * More merit beats any saving in time. Where no hint names the build side, it is the rows so far
   * if the order is hinted, as in Oracle, and else the input that is to be broadcast.
   */
  int merit() {
    int merit = orderHinted && !innerBuilds() ? OUTER_BUILDS : 0;
    if (!hints.steers()) {
      return merit;
    }
    merit += HINT_CONSIDERED;
    merit += !hints.avoided().isEmpty() && !hints.avoids(method(algorithm)) ? HINT_OBEYED : 0;
    merit += hints.method().isPresent() && obeys(hints.method().get().value()) ? HINT_OBEYED : 0;
    merit +=
        hints.swap().isPresent() && hints.swap().get().value() == innerBuilds() ? HINT_OBEYED : 0;
    if (hints.movement().isPresent()) {
      boolean broadcastsProbe =
          distribution(hints.movement().get().value()) == Distribution.BROADCAST_PROBE;
      merit += HINT_OBEYED + (broadcastsProbe ? 0 : BROADCAST_INPUT_BUILDS);
    }
    return merit;
  }

  /** Marks the hints that ordering has settled, and passes on the others. */
  JoinDecision decide() {
    hints
        .method()
        .ifPresent(
            request -> mark(request, obeys(request.value()), whyImpossible(request.value())));
    for (Request<HintedJoinMethod> request : hints.avoided()) {
      mark(request, !obeys(request.value()), "no other method is left for this join");
    }
    hints
        .swap()
        .ifPresent(request ->
            mark(
                request,
                request.value() == innerBuilds(),
                "this kind of subquery is always the build side of its join"));
    return new JoinDecision(
        algorithm,
        buildLeft,
        innerIsLeft,
        orderHinted,
        new JoinDecision.Hints(
            hints.movement().map(request -> request.offer(distribution(request.value()))),
            hints.joinFilter().map(request -> request.offer(request.value())),
            hints.replicate().map(request -> request.offer(request.value())),
            hints.skew().map(request -> request.offer(request.value()))));
  }

  boolean innerBuilds() {
    return buildLeft == innerIsLeft;
  }

  Distribution distribution(Movement movement) {
    return switch (movement) {
      case HASH -> Distribution.HASH;
      case ADAPTIVE -> Distribution.ADAPTIVE;
      case NONE -> Distribution.NO_QUEUE;
      case PARTITION_INNER ->
          innerBuilds() ? Distribution.PARTITION_BUILD : Distribution.PARTITION_PROBE;
      case PARTITION_OUTER ->
          innerBuilds() ? Distribution.PARTITION_PROBE : Distribution.PARTITION_BUILD;
      case BROADCAST_INNER ->
          innerBuilds() ? Distribution.BROADCAST_BUILD : Distribution.BROADCAST_PROBE;
      case BROADCAST_OUTER ->
          innerBuilds() ? Distribution.BROADCAST_PROBE : Distribution.BROADCAST_BUILD;
    };
  }

  private boolean obeys(HintedJoinMethod method) {
    return method == method(algorithm);
  }

  private static String whyImpossible(HintedJoinMethod method) {
    return switch (method) {
      case HASH -> "the join has no equality to hash on";
      case MERGE -> "the join has no equality or range condition to sort on";
      case NL -> "a null-aware join cannot be nested loops";
    };
  }

  private static void mark(Request<?> request, boolean obeyed, String whyNot) {
    if (obeyed) {
      request.markUsed();
    } else {
      request.markUnused(whyNot);
    }
  }
}
