package dev.phalanx.planner.hint;

/** The forms of PQ_DISTRIBUTE that a join can obey. Outer is the rows so far, before any swap. */
public enum Movement {
  HASH("HASH HASH"),
  BROADCAST_OUTER("BROADCAST NONE"),
  BROADCAST_INNER("NONE BROADCAST"),
  PARTITION_OUTER("PARTITION NONE"),
  PARTITION_INNER("NONE PARTITION"),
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
