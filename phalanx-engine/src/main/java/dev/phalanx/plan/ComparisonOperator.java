package dev.phalanx.plan;

import java.util.Optional;

/**
 * A comparison of two values. All but {@link #NOT_DISTINCT} give NULL when either value is NULL.
 */
public enum ComparisonOperator {
  EQUAL("="),
  NOT_EQUAL("<>"),
  LESS("<"),
  LESS_OR_EQUAL("<="),
  GREATER(">"),
  GREATER_OR_EQUAL(">="),
  /** Equality under which NULL equals NULL. */
  NOT_DISTINCT(" IS NOT DISTINCT FROM ");

  private final String symbol;

  ComparisonOperator(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }

  /** The operator that gives the same result with the operands swapped. */
  public ComparisonOperator mirrored() {
    return switch (this) {
      case EQUAL, NOT_EQUAL, NOT_DISTINCT -> this;
      case LESS -> GREATER;
      case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
      case GREATER -> LESS;
      case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
    };
  }

  /** The operator that gives the opposite result, if there is one. */
  public Optional<ComparisonOperator> negated() {
    return switch (this) {
      case EQUAL -> Optional.of(NOT_EQUAL);
      case NOT_EQUAL -> Optional.of(EQUAL);
      case LESS -> Optional.of(GREATER_OR_EQUAL);
      case LESS_OR_EQUAL -> Optional.of(GREATER);
      case GREATER -> Optional.of(LESS_OR_EQUAL);
      case GREATER_OR_EQUAL -> Optional.of(LESS);
      case NOT_DISTINCT -> Optional.empty();
    };
  }
}
