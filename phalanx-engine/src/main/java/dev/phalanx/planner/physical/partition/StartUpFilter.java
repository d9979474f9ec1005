package dev.phalanx.planner.physical.partition;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.partition.Pruner;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.partition.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * The condition on its binds, or on the time, without which a scan reads no partition. {@link
 * Pruner} applies it, and the plan shows it as a FILTER.
 */
public final class StartUpFilter {
  private StartUpFilter() {}

  /** That each lower bound on the leading column of the key is not above any upper bound. */
  public static List<Scalar> of(Relation.Scan scan, List<Scalar> conjuncts) {
    if (!(scan.source() instanceof Table table) || table.partitions().isEmpty()) {
      return List.of();
    }
    int key = table.partitions().get().keyColumns(Level.PARTITION).getFirst();
    List<Scalar> lows = new ArrayList<>();
    List<Scalar> highs = new ArrayList<>();
    for (Scalar conjunct : conjuncts) {
      if (conjunct
              instanceof
              Scalar.Comparison(var operator, Scalar.Reference(Attribute attribute), Scalar bound)
          && scan.columns().get(scan.output().indexOf(attribute)) == key
          && Scalars.references(bound).isEmpty()
          && !Scalars.isVolatile(bound)) {
        switch (operator) {
          case GREATER, GREATER_OR_EQUAL -> lows.add(bound);
          case LESS, LESS_OR_EQUAL -> highs.add(bound);
          case EQUAL, NOT_EQUAL, NOT_DISTINCT -> {}
        }
      }
    }
    return lows.stream()
        .flatMap(low ->
            highs.stream()
                .<Scalar>map(
                    high -> new Scalar.Comparison(ComparisonOperator.LESS_OR_EQUAL, low, high)))
        .filter(test -> !Scalars.operands(test).stream().allMatch(Scalar.Literal.class::isInstance))
        .toList();
  }
}
