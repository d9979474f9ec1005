package dev.phalanx.planner.hint;

/** The forms of PQ_DISTRIBUTE that a join can obey. Outer is the rows so far, before any swap. */
public enum Movement {
  HASH("HASH HASH"),
  BROADCAST_OUTER("BROADCAST NONE"),
  BROADCAST_INNER("NONE BROADCAST"),
  ADAPTIVE("HYBRID HYBRID"),
  NONE("NONE NONE");

  private final String words;

  Movement(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}
