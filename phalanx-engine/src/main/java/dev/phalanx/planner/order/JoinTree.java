package dev.phalanx.planner.order;

import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One way to join some leaves, and its cost.
 *
 * <p>A later join can make this one cheaper, since its join filter drops rows in the scans. So the
 * cost is kept as a list of charges, each with the leaves whose rows it is proportional to. A
 * filter that reaches one of those leaves scales the charge. From then on the charge is also
 * proportional to the filter's build side, because the fewer rows that has, the fewer the filter
 * passes.
 */
final class JoinTree {
  /** What a filter is taken to pass needlessly, so that a tie goes to the plan that needs none. */
  private static final double LEAKAGE = 0.005;

  /** The result of joining a set of leaves, which is the same in whatever order that is done. */
  record Rows(long leaves, Profile profile, double width) {}

  /** A join of two trees, followed by a filter of the conjuncts {@code afterwards}. */
  record Step(
      Relation.JoinKind kind,
      JoinTree left,
      JoinTree right,
      List<Scalar> conjuncts,
      Optional<Attribute> mark,
      List<Scalar> afterwards) {}

  /** A join filter that reaches these leaves, and keeps this share of their rows. */
  record Reduction(long leaves, double kept) {}

  private sealed interface Root {}

  private record Input(Relation relation) implements Root {}

  private record Joined(Step step, boolean buildLeft) implements Root {}

  private final Root root;
  private final Rows rows;
  private final double[] charges;
  private final long[] drivers;
  private final double seconds;

  private JoinTree(Root root, Rows rows, double[] charges, long[] drivers) {
    this.root = root;
    this.rows = rows;
    this.charges = charges;
    this.drivers = drivers;
    double total = 0;
    for (double charge : charges) {
      total += charge;
    }
    seconds = total;
  }

  static JoinTree leaf(Relation relation, Rows rows, double seconds) {
    return new JoinTree(
        new Input(relation), rows, new double[] {seconds}, new long[] {rows.leaves()});
  }

  static JoinTree join(
      Step step, boolean buildLeft, Rows rows, List<Reduction> filters, JoinCondition condition) {
    JoinTree build = buildLeft ? step.left() : step.right();
    JoinTree probe = buildLeft ? step.right() : step.left();
    double buildRows = build.profile().rows();
    int probing = probe.charges.length;
    int count = probing + build.charges.length + 3;
    double[] charges = Arrays.copyOf(probe.charges, count);
    long[] drivers = Arrays.copyOf(probe.drivers, count);
    charges[probing] = Costs.probe(probe.profile().rows(), buildRows, !condition.keys().isEmpty());
    drivers[probing] = probe.leaves();
    for (Reduction filter : filters) {
      for (int index = 0; index <= probing; index++) {
        if ((drivers[index] & filter.leaves()) != 0) {
          charges[index] *= Math.min(1, filter.kept() + LEAKAGE);
          drivers[index] |= build.leaves();
        }
      }
    }
    System.arraycopy(build.charges, 0, charges, probing + 1, build.charges.length);
    System.arraycopy(build.drivers, 0, drivers, probing + 1, build.drivers.length);
    charges[count - 2] = Costs.build(buildRows, build.rows.width());
    drivers[count - 2] = build.leaves();
    charges[count - 1] = Costs.emit(rows.profile().rows(), rows.width() + 1);
    drivers[count - 1] = rows.leaves();
    return new JoinTree(new Joined(step, buildLeft), rows, charges, drivers);
  }

  long leaves() {
    return rows.leaves();
  }

  Profile profile() {
    return rows.profile();
  }

  double seconds() {
    return seconds;
  }

  /** Adds the joins that build on their left input to the set. */
  Relation toRelation(Set<Relation.Join> buildingLeft) {
    return switch (root) {
      case Input(Relation relation) -> relation;
      case Joined(Step step, boolean buildLeft) -> {
        Relation.Join join =
            new Relation.Join(
                step.kind(),
                step.left().toRelation(buildingLeft),
                step.right().toRelation(buildingLeft),
                Scalars.and(step.conjuncts()),
                step.mark());
        if (buildLeft) {
          buildingLeft.add(join);
        }
        yield step.afterwards().isEmpty()
            ? join
            : new Relation.Filter(join, Scalars.and(step.afterwards()));
      }
    };
  }
}
