package dev.phalanx.planner.hint;

/**
 * What a hint asks for, and what has become of it so far. The stage that acts on it says so, and a
 * hint of which none says anything is reported as unused.
 */
public interface Hinted<T> {
  T value();

  void markUsed();

  /** As {@link #markUsed()}, naming the plan node that obeys it. */
  void markUsed(int node);

  /** The reason is a clause for the Hint Report, such as "the join has no equality". */
  void markUnused(String reason);
}
