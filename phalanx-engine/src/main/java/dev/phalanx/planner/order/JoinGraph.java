package dev.phalanx.planner.order;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.estimate.JoinEstimate;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.estimate.Selectivity;
import dev.phalanx.planner.estimate.ValueProfile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Says which trees of a group's leaves may be joined, on what condition, and at what cost. */
final class JoinGraph {
  /** Equal attributes, one of each leaf that has any, and the leaves that a filter can reach. */
  private record Equivalence(long leaves, Map<Long, Attribute> members, long filterable) {
    Scalar memberIn(long set) {
      return Objects.requireNonNull(members.get(Long.lowestOneBit(set & leaves))).reference();
    }
  }

  /** A column that joins must carry until its readers are joined, or for ever if it is output. */
  private record Carried(long owner, long readers, boolean isOutput, double width) {}

  private final JoinGroup group;
  private final JoinLayouts layouts;
  private final List<Equivalence> equivalences = new ArrayList<>();
  private final Map<Attribute, Equivalence> equivalenceOf = new HashMap<>();
  private final List<Carried> carried = new ArrayList<>();
  private final List<JoinTree> leaves = new ArrayList<>();
  private final Map<Long, JoinTree.Rows> rowsBySet = new HashMap<>();
  private long attached;

  JoinGraph(JoinGroup group, List<Costed> inputs, JoinLayouts layouts, Estimator estimator) {
    this.group = group;
    this.layouts = layouts;
    List<Relation> relations = new ArrayList<>();
    inputs.forEach(input -> relations.add(input.relation()));
    for (Set<Attribute> members : group.equivalences()) {
      addEquivalence(members, relations, estimator);
    }
    Map<Attribute, Long> readers = readers();
    for (int index = 0; index < relations.size(); index++) {
      long leaf = 1L << index;
      Relation relation = relations.get(index);
      Profile profile = estimator.profile(relation);
      for (Attribute attribute : relation.output()) {
        boolean isOutput = group.neededAbove().contains(attribute);
        if (isOutput || readers.containsKey(attribute)) {
          double width = Costs.width(profile.of(attribute).representation());
          carried.add(new Carried(leaf, readers.getOrDefault(attribute, 0L), isOutput, width));
        }
      }
      attached |= group.leaves().get(index).attachment().isPresent() ? leaf : 0;
      JoinTree.Rows rows = new JoinTree.Rows(leaf, profile, width(leaf));
      leaves.add(JoinTree.leaf(relation, rows, inputs.get(index).reducible()));
    }
  }

  List<JoinTree> leaves() {
    return leaves;
  }

  /** Whether the tree is the right input of a join that is not inner, and so joins nothing else. */
  boolean awaitsAttachment(JoinTree tree) {
    return Long.bitCount(tree.leaves()) == 1 && (tree.leaves() & attached) != 0;
  }

  /** Whether the trees may be joined, and that is no cross product. */
  boolean connects(JoinTree first, JoinTree second) {
    if (awaitsAttachment(first)) {
      return !awaitsAttachment(second) && connects(second, first);
    }
    long left = first.leaves();
    long right = second.leaves();
    if (awaitsAttachment(second)) {
      return (attachment(right).requires() & ~left) == 0;
    }
    for (Equivalence equivalence : equivalences) {
      if ((equivalence.leaves() & left) != 0 && (equivalence.leaves() & right) != 0) {
        return true;
      }
    }
    return !conjunctsDue(left, right).isEmpty();
  }

  /** Whether the trees may be joined, be it as a cross product. */
  boolean mayJoin(JoinTree first, JoinTree second) {
    return !(awaitsAttachment(first) || awaitsAttachment(second)) || connects(first, second);
  }

  /** The best join of two trees, of which either may be the inner one. */
  JoinTree join(JoinTree first, JoinTree second) {
    JoinTree.Step step = step(first, second);
    JoinCondition condition = condition(step);
    return best(step, condition, layouts.inAnyOrder(step, condition));
  }

  /** The best join of the inner tree to the outer, which a hint may have placed there. */
  JoinTree join(JoinTree outer, JoinTree inner, boolean hinted) {
    JoinTree.Step step = step(outer, inner);
    JoinCondition condition = condition(step);
    return best(step, condition, layouts.inOrder(step, condition, step.left() == inner, hinted));
  }

  private static JoinCondition condition(JoinTree.Step step) {
    return JoinCondition.split(
        step.kind(),
        step.conjuncts(),
        step.left().profile().attributes(),
        step.right().profile().attributes());
  }

  private JoinTree best(JoinTree.Step step, JoinCondition condition, List<JoinLayout> candidates) {
    JoinTree left = step.left();
    JoinTree right = step.right();
    long set = left.leaves() | right.leaves();
    JoinTree.Rows rows = rowsBySet.get(set);
    if (rows == null) {
      Profile joined =
          JoinEstimate.of(step.kind(), left.profile(), right.profile(), condition, step.mark());
      rows = new JoinTree.Rows(set, Selectivity.filter(joined, step.afterwards()), width(set));
      rowsBySet.put(set, rows);
    }
    JoinTree best = null;
    for (JoinLayout layout : candidates) {
      JoinTree tree = JoinTree.join(step, layout, rows, filters(step, condition, layout));
      best = best == null || tree.isBetterThan(best) ? tree : best;
    }
    return Objects.requireNonNull(best);
  }

  /** The step is the same whichever tree is given first, so that an outline gives it again. */
  private JoinTree.Step step(JoinTree left, JoinTree right) {
    boolean rightIsEarlier =
        Long.numberOfTrailingZeros(right.leaves()) < Long.numberOfTrailingZeros(left.leaves());
    if (!awaitsAttachment(right) && (awaitsAttachment(left) || rightIsEarlier)) {
      return step(right, left);
    }
    if (awaitsAttachment(right)) {
      JoinGroup.Attachment attachment = attachment(right.leaves());
      Relation.Join join = attachment.join();
      List<Scalar> afterwards = conjunctsDue(left.leaves(), right.leaves());
      return new JoinTree.Step(
          join.kind(), left, right, attachment.conjuncts(), join.mark(), afterwards);
    }
    // Within each side the members of an equivalence are equal already, so one pair does for all.
    List<Scalar> conjuncts = new ArrayList<>();
    for (Equivalence equivalence : equivalences) {
      if ((equivalence.leaves() & left.leaves()) != 0
          && (equivalence.leaves() & right.leaves()) != 0) {
        conjuncts.add(
            equal(equivalence.memberIn(left.leaves()), equivalence.memberIn(right.leaves())));
      }
    }
    conjuncts.addAll(conjunctsDue(left.leaves(), right.leaves()));
    return new JoinTree.Step(
        Relation.JoinKind.INNER, left, right, conjuncts, Optional.empty(), List.of());
  }

  /** The conjuncts that can be evaluated once the sets are joined, and not before. */
  private List<Scalar> conjunctsDue(long left, long right) {
    List<Scalar> due = new ArrayList<>();
    for (JoinGroup.Conjunct conjunct : group.conjuncts()) {
      long requires = conjunct.requires();
      boolean doneInRight = (requires & ~right) == 0 && Long.bitCount(right) > 1;
      boolean doneInLeft = (requires & ~left) == 0 && Long.bitCount(left) > 1;
      if ((requires & ~(left | right)) == 0 && !doneInLeft && !doneInRight) {
        due.add(conjunct.condition());
      }
    }
    return due;
  }

  /** What the build side's keys would do to the scans of the probe side. */
  private List<JoinTree.Reduction> filters(
      JoinTree.Step step, JoinCondition condition, JoinLayout layout) {
    boolean buildLeft = layout.buildLeft();
    if (layout.algorithm() instanceof JoinAlgorithm.NestedLoops
        || !JoinSides.type(step.kind(), buildLeft).dropsUnmatchedProbeRows()) {
      return List.of();
    }
    JoinTree build = step.side(buildLeft);
    JoinTree probe = step.side(!buildLeft);
    List<JoinTree.Reduction> reductions = new ArrayList<>();
    for (JoinCondition.Key key : condition.keys()) {
      if (key.nullsMatch()
          || !(key.side(!buildLeft) instanceof Scalar.Reference(Attribute probed))) {
        continue;
      }
      ValueProfile values = probe.profile().of(probed);
      if (values.lineage().filterable()) {
        Equivalence equivalence = equivalenceOf.get(probed);
        long reached = equivalence == null ? group.owner(probed) : equivalence.filterable();
        double kept = values.shareFoundIn(build.profile().of(key.side(buildLeft)));
        reductions.add(new JoinTree.Reduction(reached & probe.leaves(), kept));
      }
    }
    return reductions;
  }

  /** Where a leaf has several members, it is given a filter that compares them. */
  private void addEquivalence(
      Set<Attribute> attributes, List<Relation> relations, Estimator estimator) {
    Map<Long, Attribute> members = new HashMap<>();
    long owners = 0;
    long filterable = 0;
    for (Attribute attribute : attributes) {
      long owner = group.owner(attribute);
      int index = Long.numberOfTrailingZeros(owner);
      Attribute first = members.putIfAbsent(owner, attribute);
      if (first != null) {
        Scalar same = equal(first.reference(), attribute.reference());
        relations.set(index, new Relation.Filter(relations.get(index), same));
      } else if (estimator.profile(relations.get(index)).of(attribute).lineage().filterable()) {
        filterable |= owner;
      }
      owners |= owner;
    }
    Equivalence equivalence = new Equivalence(owners, members, filterable);
    equivalences.add(equivalence);
    attributes.forEach(attribute -> equivalenceOf.put(attribute, equivalence));
  }

  /** For each attribute that a condition reads, the leaves that are joined by the last to do so. */
  private Map<Attribute, Long> readers() {
    Map<Attribute, Long> readers = new HashMap<>();
    equivalenceOf.forEach((attribute, equivalence) -> readers.put(attribute, equivalence.leaves()));
    for (JoinGroup.Conjunct conjunct : group.conjuncts()) {
      addReaders(conjunct.condition(), conjunct.requires(), readers);
    }
    for (int index = 0; index < group.leaves().size(); index++) {
      Optional<JoinGroup.Attachment> attachment = group.leaves().get(index).attachment();
      if (attachment.isPresent()) {
        addReaders(
            attachment.get().join().condition(),
            attachment.get().requires() | 1L << index,
            readers);
      }
    }
    return readers;
  }

  private static void addReaders(Scalar condition, long leaves, Map<Attribute, Long> readers) {
    for (Attribute attribute : Scalars.references(condition)) {
      readers.put(attribute, readers.getOrDefault(attribute, 0L) | leaves);
    }
  }

  private double width(long set) {
    double width = 0;
    for (Carried column : carried) {
      if ((column.owner() & set) != 0 && (column.isOutput() || (column.readers() & ~set) != 0)) {
        width += column.width();
      }
    }
    return width;
  }

  private JoinGroup.Attachment attachment(long leaf) {
    return group.leaves().get(Long.numberOfTrailingZeros(leaf)).attachment().orElseThrow();
  }

  private static Scalar equal(Scalar left, Scalar right) {
    return new Scalar.Comparison(ComparisonOperator.EQUAL, left, right);
  }
}
