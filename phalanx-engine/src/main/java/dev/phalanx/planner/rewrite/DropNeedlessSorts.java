package dev.phalanx.planner.rewrite;

import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;

/** Drops each Sort whose order reaches neither the root, nor a Limit, nor a NumberRows. */
final class DropNeedlessSorts {
  private DropNeedlessSorts() {}

  static Relation apply(Relation root) {
    return drop(root, true);
  }

  private static Relation drop(Relation relation, boolean orderMatters) {
    return switch (relation) {
      case Relation.Sort sort when !orderMatters -> drop(sort.input(), false);
      case Relation.With(int id, Relation definition, Relation body) ->
          new Relation.With(id, drop(definition, false), drop(body, orderMatters));
      case Relation.Limit _, Relation.NumberRows _, Relation.NumberPassing _, Relation.Traverse _ ->
          dropBelow(relation, true);
      case Relation.Project _, Relation.Filter _ -> dropBelow(relation, orderMatters);
      default -> dropBelow(relation, false);
    };
  }

  private static Relation dropBelow(Relation relation, boolean orderMatters) {
    return Relations.mapInputs(relation, input -> drop(input, orderMatters));
  }
}
