package dev.phalanx.planner.rewrite;

import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Drops each WITH that is never read, and puts one that is read once in the place of its reader.
 * The others move to the root, where they stand in no other rewrite's way.
 */
final class HoistWiths {
  private final Map<Integer, Integer> reads = new HashMap<>();
  private final Map<Integer, Relation> inlined = new HashMap<>();

  /** In the order of definition, so that each reads only earlier ones. */
  private final Map<Integer, Relation> hoisted = new LinkedHashMap<>();

  private boolean foundWith;

  private HoistWiths() {}

  static Relation apply(Relation root) {
    HoistWiths pass = new HoistWiths();
    pass.countReads(root);
    if (!pass.foundWith) {
      return root;
    }
    Relation result = pass.removeWiths(root);
    for (var definition : List.copyOf(pass.hoisted.entrySet()).reversed()) {
      result = new Relation.With(definition.getKey(), definition.getValue(), result);
    }
    return result;
  }

  private void countReads(Relation relation) {
    switch (relation) {
      case Relation.StoredScan scan -> reads.merge(scan.id(), 1, Integer::sum);
      case Relation.With(int id, Relation definition, Relation body) -> {
        foundWith = true;
        countReads(body);
        if (reads.containsKey(id)) {
          countReads(definition);
        }
      }
      default -> {
        Relations.inputs(relation).forEach(this::countReads);
        Relations.scalars(relation).forEach(this::countReads);
      }
    }
  }

  private void countReads(Scalar scalar) {
    if (scalar instanceof Scalar.Subquery subquery) {
      countReads(subquery.query());
    }
    Scalars.operands(scalar).forEach(this::countReads);
  }

  private Relation removeWiths(Relation relation) {
    return switch (relation) {
      case Relation.With(int id, Relation definition, Relation body) -> {
        int count = reads.getOrDefault(id, 0);
        if (count > 0) {
          (count == 1 ? inlined : hoisted).put(id, removeWiths(definition));
        }
        yield removeWiths(body);
      }
      case Relation.StoredScan scan -> {
        Relation definition = inlined.get(scan.id());
        yield definition == null ? scan : read(definition, scan);
      }
      default ->
          Relations.mapScalars(
              Relations.mapInputs(relation, this::removeWiths),
              scalar -> Subqueries.mapQueries(scalar, this::removeWiths));
    };
  }

  private static Relation read(Relation definition, Relation.StoredScan scan) {
    List<Relation.Assignment> columns = new ArrayList<>();
    for (int column = 0; column < scan.output().size(); column++) {
      columns.add(
          new Relation.Assignment(
              scan.output().get(column), scan.stored().get(column).reference()));
    }
    return new Relation.Project(definition, columns);
  }
}
