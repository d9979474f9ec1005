package dev.phalanx.storage.partition;

/** The two levels at which a table may be divided. */
public enum Level {
  PARTITION,
  SUBPARTITION
}
