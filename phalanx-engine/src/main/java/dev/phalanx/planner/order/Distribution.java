package dev.phalanx.planner.order;

/** How the inputs of a parallel join meet. */
public enum Distribution {
  HASH,
  BROADCAST_BUILD,
  BROADCAST_PROBE,
  /** The build side is sent to the servers that read the probe side's partitions. */
  PARTITION_BUILD,
  /** The reverse. */
  PARTITION_PROBE,
  /** Hashed or broadcast as the rows turn out: HYBRID HASH. Outlines ask for it by name. */
  ADAPTIVE,
  /**
   * Neither input is sent. As a hint it is NONE NONE, usable only if they meet already, or are
   * partitioned alike.
   */
  NO_QUEUE
}
