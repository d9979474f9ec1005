package dev.phalanx.planner.rewrite.unnest;

import dev.phalanx.planner.hint.Origin;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.rewrite.algebra.RelationCopy;
import java.util.ArrayList;
import java.util.List;

/** The relations that are computed once because both a query and its domains read them. */
final class StoredResults {
  private final PlanningContext context;
  private final List<Definition> definitions = new ArrayList<>();

  private record Definition(int id, Relation rows) {}

  StoredResults(PlanningContext context) {
    this.context = context;
  }

  /** A scan of the stored relation that has the relation's own attributes. */
  Relation store(Relation relation) {
    Definition definition =
        new Definition(context.nextId(), new RelationCopy(relation, context).relation());
    definitions.add(definition);
    return new Relation.StoredScan(
        definition.id(), relation.output(), definition.rows().output(), Origin.NONE);
  }

  /** The body within the scope of all definitions. */
  Relation around(Relation body) {
    Relation result = body;
    for (Definition definition : definitions.reversed()) {
      result = new Relation.With(definition.id(), definition.rows(), result);
    }
    return result;
  }
}
