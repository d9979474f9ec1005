package dev.phalanx.planner.bind.recursion;

import dev.phalanx.data.Lists;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.rewrite.algebra.Projections;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A bound branch of a recursive WITH that reads the previous level.
 *
 * @param rows has one attribute per column of the recursion
 */
public record RecursiveMember(Relation rows, RecursionBuilder.Previous previous) {

  /**
   * Whether the previous level is read by the FROM clause, rather than by a subquery or a store.
   */
  public boolean readsDirectly() {
    return reads(rows);
  }

  /** Whether each row comes from one row of the previous level, which is then its parent. */
  public boolean hasParents() {
    Relation part = rows;
    while (!isLevel(part)) {
      boolean keepsParent =
          switch (part) {
            case Relation.Aggregate _, Relation.Expand _ -> false;
            case Relation.Unary _ -> true;
            case Relation.Join join ->
                join.kind() == Relation.JoinKind.INNER
                    || (join.kind() != Relation.JoinKind.FULL && reads(join.left()));
            default -> false;
          };
      if (!keepsParent) {
        return false;
      }
      part = Relations.inputs(part).stream().filter(this::reads).findFirst().orElseThrow();
    }
    return true;
  }

  /** The rows, made from these parents, with those attributes of theirs added. */
  public Relation inheriting(Relation parents, List<Attribute> inherited) {
    return inherit(rows, parents, inherited);
  }

  /**
   * The positions of the columns that decide how the recursion goes on: those that a condition
   * reads, and those that they are computed from. Once these repeat, they do so for ever.
   */
  public Set<Integer> decidingColumns() {
    Map<Attribute, Set<Attribute>> sources = new HashMap<>();
    Deque<Attribute> pending = new ArrayDeque<>();
    Set<Attribute> attributes = new HashSet<>();
    collect(rows, attributes, sources, pending);
    List<Attribute> columns = previous.scan().output();
    for (int column = 0; column < columns.size(); column++) {
      sources.put(columns.get(column), Set.of(rows.output().get(column)));
    }
    Set<Attribute> deciding = new HashSet<>();
    while (!pending.isEmpty()) {
      Attribute attribute = pending.pop();
      if (deciding.add(attribute)) {
        pending.addAll(sources.getOrDefault(attribute, Set.of()));
      }
    }
    return IntStream.range(0, columns.size())
        .filter(column -> deciding.contains(columns.get(column)))
        .boxed()
        .collect(Collectors.toSet());
  }

  private static void collect(
      Relation part,
      Set<Attribute> attributes,
      Map<Attribute, Set<Attribute>> sources,
      Deque<Attribute> tested) {
    Relations.inputs(part).forEach(input -> collect(input, attributes, sources, tested));
    switch (part) {
      case Relation.Project project -> {
        for (Relation.Assignment each : project.assignments()) {
          sources.putIfAbsent(
              each.attribute(), Subqueries.reads(List.of(each.value()), attributes));
        }
      }
      case Relation.Filter _, Relation.Join _ ->
          tested.addAll(Subqueries.reads(Relations.scalars(part), attributes));
      default -> Relations.inputs(part).forEach(input -> tested.addAll(input.output()));
    }
    attributes.addAll(part.output());
  }

  private Relation inherit(Relation part, Relation parents, List<Attribute> inherited) {
    if (isLevel(part)) {
      return parents;
    }
    Relation changed =
        Relations.mapInputs(
            part, input -> reads(input) ? inherit(input, parents, inherited) : input);
    return changed instanceof Relation.Project(Relation input, var assignments)
        ? new Relation.Project(input, Lists.concat(assignments, Projections.passOn(inherited)))
        : changed;
  }

  private boolean reads(Relation part) {
    return isLevel(part) || Relations.inputs(part).stream().anyMatch(this::reads);
  }

  private boolean isLevel(Relation part) {
    return part instanceof Relation.StoredScan scan
        && scan.output().equals(previous.scan().output());
  }
}
