package dev.phalanx.planner.order.steer;

import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.hint.Alias;
import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.hint.Target;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Puts the sizes that CARDINALITY hints state in place of the estimates. */
public final class HintedSizes {
  private final Readings readings;
  private final Estimator estimator;
  private final List<Request<Double>> waiting;
  private final Set<Request<Double>> obeyed = new LinkedHashSet<>();
  private final Set<Relation> sized = Collections.newSetFromMap(new IdentityHashMap<>());

  public HintedSizes(StatementHints hints, Readings readings, Estimator estimator) {
    this.readings = readings;
    this.estimator = estimator;
    waiting = hints.on(Topic.CARDINALITY);
  }

  /**
   * Takes the hints that give this relation's size, so that none of its parts gets them too. A
   * table's size is that after its own filter. Pass them to {@link #impose} afterwards.
   */
  public List<Request<Double>> claim(Relation relation) {
    List<Request<Double>> claimed = new ArrayList<>(waiting);
    claimed.removeIf(request -> !isResultOf(relation, request.target()));
    waiting.removeAll(claimed);
    return claimed;
  }

  /** The first hint holds, which is the outermost. All are free again for other copies. */
  public void impose(List<Request<Double>> claimed, Relation ordered) {
    if (claimed.isEmpty()) {
      return;
    }
    Request<Double> first = claimed.getFirst();
    estimator.assume(ordered, first.value());
    sized.add(ordered);
    obeyed.add(first);
    first.markUsed();
    claimed.forEach(request -> request.markUnused("overridden by " + first.hint().syntax().text()));
    waiting.addAll(claimed);
  }

  /** Whether a hint gives the size of the ordered relation, or of a part of it. */
  public boolean affects(Relation relation) {
    return !sized.isEmpty()
        && (sized.contains(relation)
            || Relations.inputs(relation).stream().anyMatch(this::affects));
  }

  public Set<Request<Double>> obeyed() {
    return obeyed;
  }

  private boolean isResultOf(Relation relation, Target target) {
    if (!readings.isWithin(relation, target)) {
      return false;
    }
    if (readings.isTableOf(relation, target)) {
      return Relations.inputs(
              relation instanceof Relation.Filter filter ? filter.input() : relation)
          .isEmpty();
    }
    return !(relation instanceof Relation.Project) && !groupsOutside(relation, target.alias());
  }

  private static boolean groupsOutside(Relation relation, Alias view) {
    if (relation instanceof Relation.Aggregate aggregate && !aggregate.origin().isWithin(view)) {
      return true;
    }
    return relation instanceof Relation.Unary unary && groupsOutside(unary.input(), view);
  }
}
