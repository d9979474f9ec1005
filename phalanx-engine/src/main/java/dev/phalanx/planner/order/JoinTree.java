package dev.phalanx.planner.order;

import dev.phalanx.planner.access.InnerLookup;
import dev.phalanx.planner.access.TableRead;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.hint.JoinOrder;
import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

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
      List<Scalar> afterwards) {
    JoinTree side(boolean isLeft) {
      return isLeft ? left : right;
    }
  }

  /** A join filter that reaches these leaves, and keeps this share of their rows. */
  record Reduction(long leaves, double kept) {}

  private sealed interface Root {}

  /** It has a table to read only if that has an index. */
  private record Input(Relation relation, Optional<TableRead> read) implements Root {}

  private record Joined(Step step, JoinLayout layout) implements Root {}

  private final Root root;
  private final Rows rows;
  private final double[] charges;
  private final long[] drivers;
  private final double seconds;
  private final int merit;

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
    merit =
        root instanceof Joined(Step step, JoinLayout layout)
            ? step.left().merit + step.right().merit + layout.merit()
            : 0;
  }

  static JoinTree leaf(Relation relation, Rows rows, double seconds) {
    return new JoinTree(
        new Input(
            relation,
            TableRead.of(relation).filter(read -> !read.table().keys().indexes().isEmpty())),
        rows,
        new double[] {seconds},
        new long[] {rows.leaves()});
  }

  static JoinTree join(Step step, JoinLayout layout, Rows rows, List<Reduction> filters) {
    JoinTree build = step.side(layout.buildLeft());
    JoinTree probe = step.side(!layout.buildLeft());
    if (layout.algorithm() instanceof JoinAlgorithm.IndexLoops(InnerLookup lookup)) {
      return build.driving(new Joined(step, layout), lookup, rows);
    }
    double buildRows = build.profile().rows();
    int probing = probe.charges.length;
    int count = probing + build.charges.length + 3;
    double[] charges = Arrays.copyOf(probe.charges, count);
    long[] drivers = Arrays.copyOf(probe.drivers, count);
    charges[probing] = probing(layout.algorithm(), probe.profile().rows(), buildRows);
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
    charges[count - 2] =
        Costs.build(buildRows, build.rows.width())
            + (layout.algorithm() instanceof JoinAlgorithm.Merge
                ? Costs.sort(buildRows, buildRows)
                : 0);
    drivers[count - 2] = build.leaves();
    charges[count - 1] = Costs.emit(rows.profile().rows(), rows.width() + 1);
    drivers[count - 1] = rows.leaves();
    return new JoinTree(new Joined(step, layout), rows, charges, drivers);
  }

  /** The inner table has been charged for outside of the tree, and so the loops get that back. */
  private JoinTree driving(Joined loops, InnerLookup lookup, Rows joined) {
    int count = charges.length + 3;
    double[] more = Arrays.copyOf(charges, count);
    long[] moreDrivers = Arrays.copyOf(drivers, count);
    more[count - 3] = -lookup.secondsSaved();
    more[count - 2] = profile().rows() * lookup.secondsPerRow();
    moreDrivers[count - 2] = leaves();
    more[count - 1] = Costs.emit(joined.profile().rows(), joined.width() + 1);
    moreDrivers[count - 1] = leaves();
    return new JoinTree(loops, joined, more, moreDrivers);
  }

  private static double probing(JoinAlgorithm algorithm, double rows, double buildRows) {
    return switch (algorithm) {
      case JoinAlgorithm.Hash _, JoinAlgorithm.IndexLoops _ -> Costs.probe(rows, buildRows, true);
      case JoinAlgorithm.NestedLoops _ -> Costs.probe(rows, buildRows, false);
      case JoinAlgorithm.Merge merge ->
          Costs.merge(rows, buildRows, merge.band().map(JoinTree::share).orElse(0.0));
    };
  }

  /** The share of the build rows that a band is taken to hold. */
  private static double share(JoinAlgorithm.Band band) {
    return band.lower().isPresent() && band.upper().isPresent() ? 0.01 : 0.5;
  }

  /** The indexed table that it merely reads, if it is such a leaf. */
  Optional<TableRead> tableRead() {
    return root instanceof Input input ? input.read() : Optional.empty();
  }

  boolean isLeaf() {
    return root instanceof Input;
  }

  /** The index of the leaf that comes first in the join order. */
  int firstLeaf() {
    return root instanceof Joined(Step step, JoinLayout layout)
        ? step.side(!layout.innerIsLeft()).firstLeaf()
        : Long.numberOfTrailingZeros(leaves());
  }

  boolean isBetterThan(JoinTree other) {
    return merit == other.merit ? seconds < other.seconds : merit > other.merit;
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

  /** The tree as LEADING would give it. */
  List<JoinOrder.Item> toOrder(Decisions decisions) {
    return switch (root) {
      case Input(Relation relation, _) -> List.of(new JoinOrder.Single(decisions.nameOf(relation)));
      case Joined(Step step, JoinLayout layout) -> {
        List<JoinOrder.Item> items =
            new ArrayList<>(step.side(!layout.innerIsLeft()).toOrder(decisions));
        List<JoinOrder.Item> inner = step.side(layout.innerIsLeft()).toOrder(decisions);
        items.add(inner.size() == 1 ? inner.getFirst() : new JoinOrder.Nested(inner));
        yield items;
      }
    };
  }

  /** Adds each join to the decisions, with the hint that ordered it. */
  Relation toRelation(Decisions decisions, Optional<Request<JoinOrder>> order) {
    return switch (root) {
      case Input(Relation relation, _) -> relation;
      case Joined(Step step, JoinLayout layout) -> {
        Relation.Join join =
            new Relation.Join(
                step.kind(),
                step.left().toRelation(decisions, order),
                step.right().toRelation(decisions, order),
                Scalars.and(step.conjuncts()),
                step.mark());
        decisions.addJoin(join, layout, order);
        yield step.afterwards().isEmpty()
            ? join
            : new Relation.Filter(join, Scalars.and(step.afterwards()));
      }
    };
  }
}
