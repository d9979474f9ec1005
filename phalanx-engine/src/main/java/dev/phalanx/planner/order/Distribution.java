package dev.phalanx.planner.order;

/** How the inputs of a parallel join meet. */
public enum Distribution {
  HASH,
  BROADCAST_BUILD,
  BROADCAST_PROBE,
  /** Hashed or broadcast as the rows turn out: HYBRID HASH. Outlines ask for it by name. */
  ADAPTIVE,
  /** Neither input is sent. As a hint it is NONE NONE, usable only if they meet already. */
  NO_QUEUE
}
