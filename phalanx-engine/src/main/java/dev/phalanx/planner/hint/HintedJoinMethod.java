package dev.phalanx.planner.hint;

/** The join methods, as the USE_ hints spell them, in the order of preference for equalities. */
public enum HintedJoinMethod {
  HASH,
  MERGE,
  NL
}
