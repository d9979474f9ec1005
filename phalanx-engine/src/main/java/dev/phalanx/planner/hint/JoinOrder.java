package dev.phalanx.planner.hint;

import java.util.ArrayList;
import java.util.List;

/**
 * The tables that LEADING or ORDERED joins first, each to the rows of those before it.
 *
 * @param ofFromClause whether the hint is ORDERED
 */
public record JoinOrder(List<Item> items, boolean ofFromClause) {
  /** A table, or several in parentheses that are joined to each other first. */
  public sealed interface Item {}

  /** One table or view. */
  public record Single(Target target) implements Item {}

  /** The inner input of a bushy join. */
  public record Nested(List<Item> items) implements Item {}

  /** All that it names, from left to right. */
  public List<Target> targets() {
    List<Target> targets = new ArrayList<>();
    collect(items, targets);
    return targets;
  }

  private static void collect(List<Item> items, List<Target> targets) {
    for (Item item : items) {
      switch (item) {
        case Single single -> targets.add(single.target());
        case Nested nested -> collect(nested.items(), targets);
      }
    }
  }
}
