package dev.phalanx.planner.rewrite.key;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.planner.rewrite.algebra.NotNullProof;
import dev.phalanx.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Removes the joins that add no column that is used, and are proven to repeat no row: an outer join
 * on a unique key, and a join from a foreign key to its whole parent table.
 */
public final class EliminateJoins {
  private boolean changed;

  private EliminateJoins() {}

  /**
   * Returns the relation as it is if no join can go.
   *
   * @param prune drops what nothing reads, which may come to refer to a table that is gone
   */
  public static Relation apply(Relation root, UnaryOperator<Relation> prune) {
    if (!KeyProof.mayApply(root)) {
      return root;
    }
    EliminateJoins rewrite = new EliminateJoins();
    Relation result = rewrite.visit(prune.apply(root), AttributeSet.of(root.output()));
    return rewrite.changed ? prune.apply(result) : root;
  }

  private Relation visit(Relation relation, AttributeSet needed) {
    Optional<Relation> rest =
        relation instanceof Relation.Join join ? without(join, needed) : Optional.empty();
    if (rest.isPresent()) {
      changed = true;
      return visit(rest.get(), needed);
    }
    AttributeSet below = needed.neededBelow(relation);
    return Relations.mapInputs(relation, input -> visit(input, below));
  }

  private static Optional<Relation> without(Relation.Join join, AttributeSet needed) {
    boolean leftIsUnused = needed.select(join.left().output()).isEmpty();
    boolean rightIsUnused = needed.select(join.right().output()).isEmpty();
    return switch (join.kind()) {
      case LEFT ->
          rightIsUnused && KeyProof.matchesOnce(join, true)
              ? Optional.of(join.left())
              : Optional.empty();
      case INNER, SEMI ->
          withoutParent(join, true)
              .filter(_ -> rightIsUnused)
              .or(() ->
                  withoutParent(join, false)
                      .filter(_ -> leftIsUnused && join.kind() == Relation.JoinKind.INNER));
      case FULL, ANTI, MARK, NULL_AWARE_ANTI, NULL_AWARE_MARK -> Optional.empty();
    };
  }

  /** The child's rows whose foreign key has no NULL, if the join is on just that key. */
  private static Optional<Relation> withoutParent(Relation.Join join, boolean childIsLeft) {
    Relation child = childIsLeft ? join.left() : join.right();
    Relation parent = childIsLeft ? join.right() : join.left();
    if (!isWholeTable(parent)) {
      return Optional.empty();
    }
    JoinCondition condition = KeyProof.condition(join);
    List<StoredValue> referring = storedValues(condition, childIsLeft, child);
    List<StoredValue> referred = storedValues(condition, !childIsLeft, parent);
    int count = Scalars.conjuncts(join.condition()).size();
    if (count == 0
        || referring.size() < count
        || referred.size() < count
        || !isForeignKey(referring, referred)) {
      return Optional.empty();
    }
    List<Scalar> known = new ArrayList<>();
    for (JoinCondition.Key key : condition.keys()) {
      if (!NotNullProof.exists(key.side(childIsLeft), child)) {
        known.add(new Scalar.Not(new Scalar.IsNull(key.side(childIsLeft))));
      }
    }
    return Optional.of(
        child instanceof Relation.Filter(Relation input, Scalar earlier)
            ? Conditions.filter(input, Lists.concat(Scalars.conjuncts(earlier), known))
            : Conditions.filter(child, known));
  }

  private static List<StoredValue> storedValues(
      JoinCondition condition, boolean isLeft, Relation side) {
    List<StoredValue> values = new ArrayList<>();
    for (JoinCondition.Key key : condition.keys()) {
      if (!key.nullsMatch() && key.side(isLeft) instanceof Scalar.Reference(Attribute attribute)) {
        StoredValue.of(attribute, side).ifPresent(values::add);
      }
    }
    return values;
  }

  private static boolean isForeignKey(List<StoredValue> referring, List<StoredValue> referred) {
    StoredValue first = referring.getFirst();
    Set<List<Integer>> joined = pairs(columns(referring), columns(referred));
    return referring.stream().allMatch(value -> value.scan().equals(first.scan()))
        && first.table().keys().provenReferencesTo(referred.getFirst().table().keys()).stream()
            .anyMatch(key -> pairs(key.columns(), key.parentColumns()).equals(joined));
  }

  private static List<Integer> columns(List<StoredValue> values) {
    return values.stream().map(StoredValue::column).toList();
  }

  private static Set<List<Integer>> pairs(List<Integer> first, List<Integer> second) {
    return IntStream.range(0, first.size())
        .mapToObj(index -> List.of(first.get(index), second.get(index)))
        .collect(Collectors.toSet());
  }

  private static boolean isWholeTable(Relation relation) {
    return switch (relation) {
      case Relation.Project project -> isWholeTable(project.input());
      case Relation.Scan scan when scan.source() instanceof Table table ->
          table
              .partitions()
              .filter(rows -> !rows.leaves().equals(rows.partitioning().allLeaves()))
              .isEmpty();
      default -> false;
    };
  }
}
