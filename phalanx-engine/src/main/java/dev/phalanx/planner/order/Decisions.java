package dev.phalanx.planner.order;

import dev.phalanx.planner.hint.Hinted;
import dev.phalanx.planner.logical.Relation;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What was decided for the joins and groupings of an ordered relation, which are told apart by
 * identity. The physical planner reads it, adds what it chose itself, and gets the outline.
 */
public final class Decisions {
  private final IdentityHashMap<Relation.Join, JoinDecision> joins = new IdentityHashMap<>();

  void add(Relation.Join join, JoinDecision decision) {
    joins.put(join, decision);
  }

  public JoinDecision of(Relation.Join join) {
    return Objects.requireNonNull(joins.get(join));
  }

  /** GBY_PUSHDOWN, or NO_GBY_PUSHDOWN as false. */
  public Optional<Hinted<Boolean>> pushdown(Relation.Aggregate aggregate) {
    return Optional.empty();
  }

  /**
   * Whether a CARDINALITY hint sets the size of the relation or of a part of it. The estimator has
   * that size, and no exact count may then take its place in choosing a distribution.
   */
  public boolean hasHintedSize(Relation relation) {
    return false;
  }

  /** A later call for the same join replaces an earlier one. */
  public void record(Relation.Join join, JoinDecision.Result result) {}

  /** Says whether rows are grouped before they are sent, if the grouping had that choice. */
  public void record(Relation.Aggregate aggregate, boolean pushedDown) {}

  /** Says which plan node reads a table, so that hints on the table are reported there. */
  public void record(Relation.Scan scan, int node) {}

  /**
   * Hints that give the recorded plan again, one per line.
   *
   * @param ruleSet the value of optimizer_features_enable under which it was made
   */
  public List<String> outline(int degree, String ruleSet) {
    return List.of();
  }
}
