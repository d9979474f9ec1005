package dev.phalanx.planner.rewrite.key;

import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows the proven keys of tables up through the operators that keep them unique. */
final class KeyProof {
  private KeyProof() {}

  /** Whether the relation reads any table that has a key, and so is worth a closer look. */
  static boolean mayApply(Relation relation) {
    if (relation instanceof Relation.Scan scan) {
      return scan.source() instanceof Table table && !table.keys().provenUnique().isEmpty();
    }
    for (Relation input : Relations.inputs(relation)) {
      if (mayApply(input)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether no two rows agree in the attributes.
   *
   * @param nullsAgree true for a grouping, and false for an equality
   */
  static boolean isUnique(Relation relation, List<Attribute> attributes, boolean nullsAgree) {
    return switch (relation) {
      case Relation.Scan scan when scan.source() instanceof Table table -> {
        List<Integer> columns =
            attributes.stream()
                .filter(scan.output()::contains)
                .map(each -> scan.columns().get(scan.output().indexOf(each)))
                .toList();
        yield keyAmong(table, columns, nullsAgree).isPresent();
      }
      case Relation.Project project ->
          isUnique(
              project.input(),
              attributes.stream().flatMap(each -> copied(each, project).stream()).toList(),
              nullsAgree);
      case Relation.Filter _, Relation.Sort _, Relation.Limit _ ->
          isUnique(((Relation.Unary) relation).input(), attributes, nullsAgree);
      case Relation.Join join ->
          switch (join.kind()) {
            case INNER ->
                keepsUnique(join, true, attributes, nullsAgree)
                    || keepsUnique(join, false, attributes, nullsAgree);
            case LEFT -> keepsUnique(join, true, attributes, nullsAgree);
            case FULL -> false;
            case SEMI, ANTI, MARK, NULL_AWARE_ANTI, NULL_AWARE_MARK ->
                isUnique(join.left(), attributes, nullsAgree);
          };
      default -> false;
    };
  }

  /** A key of the table that needs no other columns than these. */
  static Optional<List<Integer>> keyAmong(Table table, List<Integer> columns, boolean nullsAgree) {
    return table.keys().provenUnique().stream()
        .filter(columns::containsAll)
        .filter(key ->
            !nullsAgree
                || key.stream()
                    .anyMatch(column -> !table.statistics(column).representation().nullable()))
        .findFirst();
  }

  /** Whether each row of that side has one match at most. */
  static boolean matchesOnce(Relation.Join join, boolean isLeft) {
    List<Attribute> equated = new ArrayList<>();
    for (JoinCondition.Key key : condition(join).keys()) {
      if (!key.nullsMatch() && key.side(!isLeft) instanceof Scalar.Reference(Attribute attribute)) {
        equated.add(attribute);
      }
    }
    return isUnique(isLeft ? join.right() : join.left(), equated, false);
  }

  static JoinCondition condition(Relation.Join join) {
    return JoinCondition.split(
        join.kind(),
        Scalars.conjuncts(join.condition()),
        AttributeSet.of(join.left().output()),
        AttributeSet.of(join.right().output()));
  }

  /** The attribute of its input that a projection merely passes on as this one. */
  static Optional<Attribute> copied(Attribute attribute, Relation.Project project) {
    for (Relation.Assignment assignment : project.assignments()) {
      if (assignment.attribute().equals(attribute)
          && assignment.value() instanceof Scalar.Reference(Attribute source)) {
        return Optional.of(source);
      }
    }
    return Optional.empty();
  }

  private static boolean keepsUnique(
      Relation.Join join, boolean isLeft, List<Attribute> attributes, boolean nullsAgree) {
    Relation side = isLeft ? join.left() : join.right();
    List<Attribute> own = AttributeSet.of(attributes).select(side.output());
    return !own.isEmpty() && isUnique(side, own, nullsAgree) && matchesOnce(join, isLeft);
  }
}
