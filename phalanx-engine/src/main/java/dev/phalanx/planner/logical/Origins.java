package dev.phalanx.planner.logical;

import dev.phalanx.planner.hint.Alias;
import dev.phalanx.planner.hint.Origin;
import java.util.List;
import java.util.function.UnaryOperator;

/** Recording where the scans and groupings of a relation come from, its subqueries' included. */
public final class Origins {
  private Origins() {}

  public static Relation within(Relation relation, Alias alias) {
    return within(relation, new Origin(List.of(alias)));
  }

  public static Relation within(Relation relation, Origin outer) {
    return mapParts(
        relation,
        part ->
            switch (part) {
              case Relation.Scan(
                      var source,
                      var alias,
                      var output,
                      var columns,
                      var degree,
                      var origin) ->
                  new Relation.Scan(source, alias, output, columns, degree, origin.within(outer));
              case Relation.StoredScan(int id, var output, var stored, var origin) ->
                  new Relation.StoredScan(id, output, stored, origin.within(outer));
              case Relation.Aggregate(var input, var keys, var aggregations, var origin) ->
                  new Relation.Aggregate(input, keys, aggregations, origin.within(outer));
              default -> part;
            });
  }

  /** Applies the function to each operator from the leaves up, in subqueries too. */
  public static Relation mapParts(Relation relation, UnaryOperator<Relation> function) {
    Relation mapped = Relations.mapInputs(relation, input -> mapParts(input, function));
    return function.apply(Relations.mapScalars(mapped, scalar -> mapSubqueries(scalar, function)));
  }

  private static Scalar mapSubqueries(Scalar scalar, UnaryOperator<Relation> function) {
    Scalar mapped = Scalars.mapOperands(scalar, operand -> mapSubqueries(operand, function));
    return switch (mapped) {
      case Scalar.SingleValue(Relation query, int column) ->
          new Scalar.SingleValue(mapParts(query, function), column);
      case Scalar.Exists(Relation query) -> new Scalar.Exists(mapParts(query, function));
      case Scalar.Any(var operator, var operands, Relation query) ->
          new Scalar.Any(operator, operands, mapParts(query, function));
      default -> mapped;
    };
  }
}
