package dev.phalanx.planner.order;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.order.steer.Fences;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Adjacent joins, taken apart into leaves and the conjuncts that relate them. A set of leaves is a
 * long with a bit for each.
 *
 * <p>The right input of a left, semi, anti or mark join is one leaf. Such a join treats each left
 * row on its own, so it may be applied to any set that has the leaves which its condition reads. A
 * full join is a group of its own, with two leaves.
 */
final class JoinGroup {
  /** An input of the joins. It has an attachment unless it is joined by inner joins. */
  record Leaf(Relation relation, Optional<Attachment> attachment) {}

  /** The join whose right input a leaf is, and the leaves that its left input must have. */
  record Attachment(Relation.Join join, List<Scalar> conjuncts, long requires) {}

  /** A conjunct of an inner join or a filter, and the leaves that must be joined before it. */
  record Conjunct(Scalar condition, long requires) {}

  private final List<Leaf> leaves = new ArrayList<>();
  private final List<Conjunct> conjuncts = new ArrayList<>();
  private final List<Set<Attribute>> equivalences = new ArrayList<>();
  private final Map<Attribute, Long> owners = new HashMap<>();
  private final AttributeSet neededAbove;
  private final Fences fences;
  private final Set<Attribute> read = new HashSet<>();
  private long attached;
  private int joins;

  JoinGroup(Relation top, AttributeSet neededAbove, Fences fences) {
    this.neededAbove = neededAbove;
    this.fences = fences;
    if (top instanceof Relation.Join full && full.kind() == Relation.JoinKind.FULL) {
      long left = addLeaf(full.left(), Optional.empty());
      attach(full, left);
    } else {
      add(top);
    }
  }

  /** Whether the relation is a join that can be reordered, perhaps under filters and selections. */
  static boolean startsAt(Relation relation) {
    return switch (relation) {
      case Relation.Join join -> join.kind() != Relation.JoinKind.FULL;
      case Relation.Filter filter ->
          !Scalars.isVolatile(filter.condition()) && startsAt(filter.input());
      case Relation.Project project -> onlySelects(project) && startsAt(project.input());
      default -> false;
    };
  }

  List<Leaf> leaves() {
    return leaves;
  }

  /** In the order in which the given tree evaluates them, without the equivalences. */
  List<Conjunct> conjuncts() {
    return conjuncts;
  }

  /** Sets of attributes that are all equal in the result. */
  List<Set<Attribute>> equivalences() {
    return equivalences;
  }

  AttributeSet neededAbove() {
    return neededAbove;
  }

  AttributeSet neededOfLeaves() {
    return neededAbove.with(read);
  }

  long owner(Attribute attribute) {
    return Objects.requireNonNull(owners.get(attribute));
  }

  private static boolean onlySelects(Relation.Project project) {
    for (Relation.Assignment assignment : project.assignments()) {
      if (!(assignment.value() instanceof Scalar.Reference(Attribute source)
          && source.equals(assignment.attribute()))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the leaves of the relation. Joins that would need more bits stay inside a leaf. */
  private long add(Relation relation) {
    if (joins == Long.SIZE - 1 || !startsAt(relation)) {
      return addLeaf(relation, Optional.empty());
    }
    if (!(relation instanceof Relation.Join join)) {
      long below = add(((Relation.Unary) relation).input());
      if (relation instanceof Relation.Filter filter) {
        addConjuncts(filter.condition(), below);
      }
      return below;
    }
    joins++;
    long left = addInput(join, join.left());
    if (join.kind() == Relation.JoinKind.INNER) {
      long both = left | addInput(join, join.right());
      addConjuncts(join.condition(), both);
      return both;
    }
    return left | attach(join, isPinned(join.condition()) ? left : ownersOf(join.condition()));
  }

  private long addInput(Relation.Join join, Relation input) {
    return startsAt(input) && fences.separates(join, input)
        ? addLeaf(input, Optional.empty())
        : add(input);
  }

  private long attach(Relation.Join join, long requires) {
    Scalars.collectReferences(join.condition(), read);
    Attachment attachment = new Attachment(join, Scalars.conjuncts(join.condition()), requires);
    long right = addLeaf(join.right(), Optional.of(attachment));
    join.mark().ifPresent(mark -> owners.put(mark, right));
    attached |= right;
    return right;
  }

  private long addLeaf(Relation relation, Optional<Attachment> attachment) {
    long leaf = 1L << leaves.size();
    leaves.add(new Leaf(relation, attachment));
    for (Attribute attribute : relation.output()) {
      owners.put(attribute, leaf);
    }
    return leaf;
  }

  private void addConjuncts(Scalar condition, long below) {
    Scalars.collectReferences(condition, read);
    for (Scalar conjunct : Scalars.conjuncts(condition)) {
      long reads = ownersOf(conjunct);
      if (conjunct
              instanceof
              Scalar.Comparison(var operator, Scalar.Reference left, Scalar.Reference right)
          && operator == ComparisonOperator.EQUAL
          && Long.bitCount(reads) == 2
          && (reads & attached) == 0) {
        equate(left.attribute(), right.attribute());
      } else {
        boolean relates = Long.bitCount(reads) > 1 || (reads & attached) != 0;
        conjuncts.add(new Conjunct(conjunct, relates && !isPinned(conjunct) ? reads : below));
      }
    }
  }

  private void equate(Attribute first, Attribute second) {
    Set<Attribute> merged = new LinkedHashSet<>();
    for (Iterator<Set<Attribute>> each = equivalences.iterator(); each.hasNext(); ) {
      Set<Attribute> members = each.next();
      if (members.contains(first) || members.contains(second)) {
        merged.addAll(members);
        each.remove();
      }
    }
    merged.add(first);
    merged.add(second);
    equivalences.add(merged);
  }

  /** Whether it must not see rows that the given tree has dropped by the time it is evaluated. */
  private static boolean isPinned(Scalar condition) {
    return Scalars.canFail(condition) || Scalars.isVolatile(condition);
  }

  /** The leaves added so far that the scalar reads. */
  private long ownersOf(Scalar scalar) {
    long set = 0;
    for (Attribute attribute : Scalars.references(scalar)) {
      set |= owners.getOrDefault(attribute, 0L);
    }
    return set;
  }
}
