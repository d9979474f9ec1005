package dev.phalanx.planner.rewrite;

import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.plan.AggregateFunction;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.represent.ScalarLowering;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells whether a SUM may be computed as a sum of subtotals. */
final class Subtotals {
  private Subtotals() {}

  /**
   * A subtotal is rounded to 38 digits, and only a total of Fixed numbers is sure to have fewer.
   */
  static boolean mayRound(Relation.Aggregation aggregation, Relation input) {
    Scalar argument = aggregation.argument();
    if (aggregation.function() != AggregateFunction.SUM
        || argument.type().family() != SqlType.Family.NUMBER) {
      return false;
    }
    Set<Attribute> read = Scalars.references(argument);
    Map<Attribute, Field> stored = new LinkedHashMap<>();
    findStored(input, read, stored);
    if (stored.size() < read.size()) {
      return true;
    }
    ScalarLowering lowering =
        new ScalarLowering(List.copyOf(stored.keySet()), List.copyOf(stored.values()));
    return !(lowering.lower(argument).representation() instanceof Representation.Fixed);
  }

  private static void findStored(
      Relation relation, Set<Attribute> wanted, Map<Attribute, Field> found) {
    if (relation instanceof Relation.Scan scan) {
      for (int index = 0; index < scan.output().size(); index++) {
        Attribute attribute = scan.output().get(index);
        if (wanted.contains(attribute)) {
          found.put(
              attribute,
              new Field(
                  attribute.type(),
                  scan.source().statistics(scan.columns().get(index)).representation()));
        }
      }
    }
    Relations.inputs(relation).forEach(input -> findStored(input, wanted, found));
  }
}
