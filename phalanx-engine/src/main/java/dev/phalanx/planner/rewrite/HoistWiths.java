package dev.phalanx.planner.rewrite;

import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Drops each WITH that is never read. The others move to the root, where they stand in no other
 * rewrite's way.
 */
final class HoistWiths {
  private final Set<Integer> read = new HashSet<>();

  /** In the order of definition, so that each reads only earlier ones. */
  private final Map<Integer, Relation> hoisted = new LinkedHashMap<>();

  private boolean foundWith;

  private HoistWiths() {}

  static Relation apply(Relation root) {
    HoistWiths pass = new HoistWiths();
    pass.findReads(root);
    if (!pass.foundWith) {
      return root;
    }
    Relation result = pass.removeWiths(root);
    for (var definition : List.copyOf(pass.hoisted.entrySet()).reversed()) {
      result = new Relation.With(definition.getKey(), definition.getValue(), result);
    }
    return result;
  }

  private void findReads(Relation relation) {
    switch (relation) {
      case Relation.StoredScan scan -> read.add(scan.id());
      case Relation.With(int id, Relation definition, Relation body) -> {
        foundWith = true;
        findReads(body);
        if (read.contains(id)) {
          findReads(definition);
        }
      }
      default -> {
        Relations.inputs(relation).forEach(this::findReads);
        Relations.scalars(relation).forEach(this::findReads);
      }
    }
  }

  private void findReads(Scalar scalar) {
    if (scalar instanceof Scalar.Subquery subquery) {
      findReads(subquery.query());
    }
    Scalars.operands(scalar).forEach(this::findReads);
  }

  private Relation removeWiths(Relation relation) {
    return switch (relation) {
      case Relation.With(int id, Relation definition, Relation body) -> {
        if (read.contains(id)) {
          hoisted.put(id, removeWiths(definition));
        }
        yield removeWiths(body);
      }
      default ->
          Relations.mapScalars(
              Relations.mapInputs(relation, this::removeWiths),
              scalar -> Subqueries.mapQueries(scalar, this::removeWiths));
    };
  }
}
