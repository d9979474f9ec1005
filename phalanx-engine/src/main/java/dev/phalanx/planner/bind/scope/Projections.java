package dev.phalanx.planner.bind.scope;

import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.storage.source.RowsSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Projections that binding adds in several places. */
public final class Projections {
  private Projections() {}

  /** The input's attributes, followed by the assigned ones. */
  public static Relation extend(Relation input, List<Relation.Assignment> assignments) {
    if (assignments.isEmpty()) {
      return input;
    }
    List<Relation.Assignment> all = new ArrayList<>();
    for (Attribute attribute : input.output()) {
      all.add(new Relation.Assignment(attribute, attribute.reference()));
    }
    all.addAll(assignments);
    return new Relation.Project(input, List.copyOf(all));
  }

  /** One row with no attributes, to compute values on. */
  public static Relation oneRow() {
    return new Relation.Scan(
        RowsSource.DUAL, RowsSource.DUAL.name(), List.of(), List.of(), Optional.empty());
  }
}
