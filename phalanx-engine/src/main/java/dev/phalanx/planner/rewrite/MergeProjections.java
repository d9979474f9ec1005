package dev.phalanx.planner.rewrite;

import dev.phalanx.data.Lists;
import dev.phalanx.data.SqlType;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Projections;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Merges each projection into the projection or the aggregate above it, and lifts it out from
 * between joins, so that joins through inline views form one graph that can be reordered.
 */
final class MergeProjections {
  /** The most nodes of a scalar that is computed twice rather than kept in a column. */
  private static final int MAX_REPEATED_SIZE = 8;

  private MergeProjections() {}

  static Relation apply(Relation original) {
    Relation relation = Relations.mapInputs(original, MergeProjections::apply);
    return switch (relation) {
      case Relation.Project(Relation.Project below, _) -> absorb(relation, below, List.of());
      case Relation.Aggregate(Relation.Project below, var keys, _, _) ->
          absorb(relation, below, keys);
      case Relation.Filter(Relation.Project below, Scalar condition)
          when canLift(below, condition) ->
          new Relation.Project(
              new Relation.Filter(below.input(), inline(condition, below)), below.assignments());
      case Relation.Join join -> liftOutOf(join);
      default -> relation;
    };
  }

  /**
   * Inlines what it can of the projection into the operator above. The rest stays below.
   *
   * @param keys attributes that the operator needs as columns
   */
  private static Relation absorb(Relation above, Relation.Project below, List<Attribute> keys) {
    Map<Attribute, Integer> uses = new HashMap<>();
    Relations.scalars(above).forEach(scalar -> countUses(scalar, uses));
    Map<Attribute, Scalar> inlined = new HashMap<>();
    List<Relation.Assignment> kept = new ArrayList<>();
    Set<Attribute> passed = new LinkedHashSet<>();
    for (Relation.Assignment each : below.assignments()) {
      int count = uses.getOrDefault(each.attribute(), 0);
      boolean isKey = keys.contains(each.attribute());
      if (count == 0 && !isKey) {
        continue;
      }
      if (Projections.passesOn(each)) {
        passed.add(each.attribute());
      } else if (!isKey
          && (count == 1 ? !Scalars.isVolatile(each.value()) : isCheap(each.value()))) {
        inlined.put(each.attribute(), each.value());
        Scalars.collectReferences(each.value(), passed);
      } else {
        kept.add(each);
      }
    }
    Relation input =
        kept.isEmpty()
            ? below.input()
            : new Relation.Project(below.input(), Lists.concat(Projections.passOn(passed), kept));
    return Relations.mapScalars(
        Relations.mapInputs(above, _ -> input), scalar -> Scalars.substitute(scalar, inlined));
  }

  private static Relation liftOutOf(Relation.Join join) {
    Relation.JoinKind kind = join.kind();
    Optional<Relation.Project> left =
        liftable(join.left(), join, kind != Relation.JoinKind.FULL && !kind.isNullAware());
    Optional<Relation.Project> right =
        liftable(join.right(), join, kind == Relation.JoinKind.INNER);
    if (left.isEmpty() && right.isEmpty()) {
      return join;
    }
    Map<Attribute, Scalar> definitions = new HashMap<>();
    left.ifPresent(project -> definitions.putAll(Projections.definitions(project)));
    right.ifPresent(project -> definitions.putAll(Projections.definitions(project)));
    Relation joined =
        new Relation.Join(
            kind,
            left.map(Relation.Project::input).orElse(join.left()),
            right.map(Relation.Project::input).orElse(join.right()),
            Scalars.substitute(join.condition(), definitions),
            join.mark());
    List<Relation.Assignment> assignments = new ArrayList<>();
    for (Attribute attribute : join.output()) {
      assignments.add(
          new Relation.Assignment(
              attribute, definitions.getOrDefault(attribute, attribute.reference())));
    }
    return new Relation.Project(joined, assignments);
  }

  /**
   * The side's projection, if it is to go above the join. Computing there repeats the work for each
   * match, which only pays if it uncovers more joins.
   *
   * @param mayCompute false where the join null-extends or hides the side
   */
  private static Optional<Relation.Project> liftable(
      Relation side, Relation.Join join, boolean mayCompute) {
    if (side instanceof Relation.Project project
        && (onlyRenames(project)
            || (mayCompute && isJoin(project.input()) && canLift(project, join.condition())))) {
      return Optional.of(project);
    }
    return Optional.empty();
  }

  /** Whether the projection can be evaluated after a condition that reads its output. */
  private static boolean canLift(Relation.Project project, Scalar condition) {
    Set<Attribute> read = Scalars.references(condition);
    for (Relation.Assignment each : project.assignments()) {
      if (read.contains(each.attribute())
          ? !isCheap(each.value())
          : Scalars.isVolatile(each.value())) {
        return false;
      }
    }
    return true;
  }

  private static Scalar inline(Scalar condition, Relation.Project project) {
    return Scalars.substitute(condition, Projections.definitions(project));
  }

  private static boolean onlyRenames(Relation.Project project) {
    return project.assignments().stream()
        .allMatch(each -> each.value() instanceof Scalar.Reference);
  }

  private static boolean isJoin(Relation relation) {
    return relation instanceof Relation.Join
        || (relation instanceof Relation.Filter filter && isJoin(filter.input()));
  }

  /** A little arithmetic or logic. Division, conversions and work on text are not cheap. */
  private static boolean isCheap(Scalar scalar) {
    return Projections.size(scalar) <= MAX_REPEATED_SIZE
        && !Scalars.canFail(scalar)
        && !Scalars.isVolatile(scalar)
        && !Scalars.anyMatch(scalar, MergeProjections::worksOnText);
  }

  private static boolean worksOnText(Scalar scalar) {
    return scalar instanceof Scalar.Call call
        && (call.type().family() == SqlType.Family.TEXT
            || call.arguments().stream()
                .anyMatch(each -> each.type().family() == SqlType.Family.TEXT));
  }

  private static void countUses(Scalar scalar, Map<Attribute, Integer> uses) {
    if (scalar instanceof Scalar.Reference(Attribute attribute)) {
      uses.merge(attribute, 1, Integer::sum);
    }
    for (Scalar operand : Scalars.operands(scalar)) {
      countUses(operand, uses);
    }
  }
}
