package dev.phalanx.plan.partition;

import dev.phalanx.plan.ComparisonOperator;
import java.util.BitSet;
import java.util.Optional;

/** Where the rows that match a value can lie, as seen from the place of that value. */
public enum Reach {
  SAME_PLACE,
  UPWARD,
  DOWNWARD;

  /** For a comparison with the table's key on its left. */
  public static Optional<Reach> of(ComparisonOperator operator) {
    return switch (operator) {
      case EQUAL -> Optional.of(SAME_PLACE);
      case GREATER, GREATER_OR_EQUAL -> Optional.of(UPWARD);
      case LESS, LESS_OR_EQUAL -> Optional.of(DOWNWARD);
      case NOT_EQUAL, NOT_DISTINCT -> Optional.empty();
    };
  }

  /** Whether a place is within reach of any of the others. */
  public boolean includes(int place, BitSet others) {
    return switch (this) {
      case SAME_PLACE -> others.get(place);
      case UPWARD -> !others.isEmpty() && place >= others.nextSetBit(0);
      case DOWNWARD -> place < others.length();
    };
  }
}
