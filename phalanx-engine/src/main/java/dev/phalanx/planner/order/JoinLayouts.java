package dev.phalanx.planner.order;

import dev.phalanx.planner.access.AccessPaths;
import dev.phalanx.planner.access.InnerLookup;
import dev.phalanx.planner.access.TableRead;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.hint.HintedJoinMethod;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.order.steer.InnerHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists the ways in which the joins of one group can run. */
final class JoinLayouts {
  private static final List<Boolean> EITHER_SIDE = List.of(false, true);
  private static final List<Boolean> RIGHT_SIDE = List.of(false);

  private final List<InnerHints> leafHints;

  private final Optional<AccessPaths> paths;

  /** The hints are those on each of the group's leaves. Without paths, no index is looked at. */
  JoinLayouts(List<InnerHints> leafHints, Optional<AccessPaths> paths) {
    this.paths = paths;
    this.leafHints = leafHints;
  }

  /** The usual input is the inner one, or else a table whose hints want it to be. */
  List<JoinLayout> inAnyOrder(JoinTree.Step step, JoinCondition condition) {
    List<JoinLayout> layouts = new ArrayList<>();
    for (boolean buildLeft : buildSides(step)) {
      boolean innerIsLeft = isUsuallyInnerLeft(step, buildLeft);
      add(step, condition, buildLeft, innerIsLeft, false, layouts);
      JoinTree other = step.side(!innerIsLeft);
      if (other.isLeaf() && hintsOn(other).steers()) {
        add(step, condition, buildLeft, !innerIsLeft, false, layouts);
      }
    }
    return layouts;
  }

  List<JoinLayout> inOrder(
      JoinTree.Step step, JoinCondition condition, boolean innerIsLeft, boolean hinted) {
    List<JoinLayout> layouts = new ArrayList<>();
    for (boolean buildLeft : buildSides(step)) {
      add(step, condition, buildLeft, innerIsLeft, hinted, layouts);
    }
    return layouts;
  }

  private static List<Boolean> buildSides(JoinTree.Step step) {
    return JoinSides.canBuildLeft(step.kind()) ? EITHER_SIDE : RIGHT_SIDE;
  }

  /** A table is joined to the rows so far. Between equals, the probe side is the inner one. */
  private static boolean isUsuallyInnerLeft(JoinTree.Step step, boolean buildLeft) {
    if (step.kind() != Relation.JoinKind.INNER) {
      return false;
    }
    return step.left().isLeaf() == step.right().isLeaf() ? !buildLeft : step.left().isLeaf();
  }

  private void add(
      JoinTree.Step step,
      JoinCondition condition,
      boolean buildLeft,
      boolean innerIsLeft,
      boolean orderHinted,
      List<JoinLayout> layouts) {
    JoinTree inner = step.side(innerIsLeft);
    JoinTree outer = step.side(!innerIsLeft);
    InnerHints hints = inner.isLeaf() || orderHinted ? hintsOn(inner) : InnerHints.NONE;
    if (outer.isLeaf()) {
      hints = hints.withThoseOf(hintsOn(outer));
    }
    Optional<InnerLookup> lookup =
        buildLeft == innerIsLeft ? Optional.empty() : lookUp(step, condition, innerIsLeft, hints);
    if (lookup.isPresent()) {
      layouts.add(
          new JoinLayout(
              new JoinAlgorithm.IndexLoops(lookup.get()),
              buildLeft,
              innerIsLeft,
              orderHinted,
              hints));
      if (hints.method().isPresent()) {
        return;
      }
    }
    for (JoinAlgorithm algorithm : algorithms(step, condition, buildLeft, hints)) {
      layouts.add(new JoinLayout(algorithm, buildLeft, innerIsLeft, orderHinted, hints));
    }
  }

  /**
   * Loops into an index are for a hint that asks for them, or for few outer rows and no such hint.
   */
  private Optional<InnerLookup> lookUp(
      JoinTree.Step step, JoinCondition condition, boolean innerIsLeft, InnerHints hints) {
    boolean isDemanded =
        hints.method().filter(request -> request.value() == HintedJoinMethod.NL).isPresent();
    boolean suitsKind =
        step.kind() == Relation.JoinKind.INNER
            || (!innerIsLeft && step.kind() != Relation.JoinKind.FULL);
    Optional<TableRead> inner = step.side(innerIsLeft).tableRead();
    if (paths.isEmpty()
        || inner.isEmpty()
        || !suitsKind
        || (!isDemanded && hints.meanAnotherMethodThanLoops())) {
      return Optional.empty();
    }
    List<JoinCondition.Key> outerFirst =
        condition.keys().stream()
            .map(key ->
                new JoinCondition.Key(
                    key.side(!innerIsLeft), key.side(innerIsLeft), key.nullsMatch()))
            .toList();
    return paths
        .get()
        .lookUp(inner.get(), outerFirst, isDemanded)
        .filter(lookup ->
            isDemanded || step.side(!innerIsLeft).profile().rows() < (double) lookup.rowLimit());
  }

  private InnerHints hintsOn(JoinTree tree) {
    return leafHints.get(tree.firstLeaf());
  }

  /** The methods worth costing: the hinted one, or the best for keys, or all that do without. */
  private static List<JoinAlgorithm> algorithms(
      JoinTree.Step step, JoinCondition condition, boolean buildLeft, InnerHints hints) {
    List<JoinAlgorithm> possible = new ArrayList<>();
    boolean hasKeys = !condition.keys().isEmpty();
    if (hasKeys) {
      possible.add(new JoinAlgorithm.Hash());
      possible.add(new JoinAlgorithm.Merge(Optional.empty()));
    } else {
      Bands.find(
              step.conjuncts(),
              step.side(buildLeft).profile().attributes(),
              step.side(!buildLeft).profile().attributes())
          .ifPresent(band -> possible.add(new JoinAlgorithm.Merge(Optional.of(band))));
    }
    if (!hasKeys || !step.kind().isNullAware()) {
      possible.add(new JoinAlgorithm.NestedLoops());
    }
    List<JoinAlgorithm> allowed = new ArrayList<>();
    for (JoinAlgorithm algorithm : possible) {
      if (hints.method().isPresent()
          && hints.method().get().value() == JoinLayout.method(algorithm)) {
        return List.of(algorithm);
      }
      if (!hints.avoids(JoinLayout.method(algorithm))) {
        allowed.add(algorithm);
      }
    }
    List<JoinAlgorithm> candidates = allowed.isEmpty() ? possible : allowed;
    return hasKeys ? candidates.subList(0, 1) : candidates;
  }
}
