package dev.phalanx.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** What {@link List} lacks. */
public final class Lists {
  private Lists() {}

  /** A new list, which the caller may change. */
  public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
