package dev.phalanx.plan;

/** The syntax that a recursion stands for. */
public enum RecursionKind {
  CONNECT_BY,
  UNION_ALL,
  /** A row that equals any earlier one is dropped. */
  UNION
}
