package dev.phalanx.planner.estimate;

import dev.phalanx.data.Field;
import dev.phalanx.plan.Spans;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.represent.ScalarLowering;
import dev.phalanx.storage.ColumnBound;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Foresees how much of a table its zone maps will spare a scan. */
public final class ZoneMaps {
  private ZoneMaps() {}

  /** The share of the rows that are in row groups which the conjuncts do not rule out. */
  public static double shareRead(Relation.Scan scan, List<Scalar> conjuncts) {
    List<ColumnBound> bounds = new ArrayList<>();
    for (Scalar conjunct : conjuncts) {
      if (comparedWithConstants(conjunct) instanceof Scalar.Reference(Attribute attribute)) {
        int column = scan.columns().get(scan.output().indexOf(attribute));
        Field field =
            new Field(attribute.type(), scan.source().statistics(column).representation());
        ScalarLowering lowering = new ScalarLowering(List.of(attribute), List.of(field));
        for (ColumnBound bound : Spans.impliedBy(lowering.lower(conjunct))) {
          bounds.add(new ColumnBound(column, bound.span()));
        }
      }
    }
    return scan.source().shareRead(bounds);
  }

  private static @Nullable Scalar comparedWithConstants(Scalar condition) {
    return switch (condition) {
      case Scalar.Comparison(_, Scalar subject, Scalar.Literal _) -> subject;
      case Scalar.Comparison(_, Scalar.Literal _, Scalar subject) -> subject;
      case Scalar.InList(Scalar subject, _) -> subject;
      default -> null;
    };
  }
}
