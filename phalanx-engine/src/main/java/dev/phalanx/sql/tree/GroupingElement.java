package dev.phalanx.sql.tree;

import java.util.List;

/** An element of GROUP BY. Each stands for one or more sets of keys. */
public sealed interface GroupingElement {
  /** One key, or any number of them in parentheses. */
  record Keys(List<Expression> expressions) implements GroupingElement {}

  /** Every prefix of the list, down to the empty one. */
  record Rollup(List<Keys> levels) implements GroupingElement {}

  /** Every subset of the list. */
  record Cube(List<Keys> dimensions) implements GroupingElement {}

  /** GROUPING SETS: the sets of each element, one after another. */
  record Sets(List<GroupingElement> elements) implements GroupingElement {}

  /** Every key, as often as it is written. */
  default List<Expression> expressions() {
    return switch (this) {
      case Keys keys -> keys.expressions();
      case Rollup rollup -> expressions(rollup.levels());
      case Cube cube -> expressions(cube.dimensions());
      case Sets sets -> expressions(sets.elements());
    };
  }

  static List<Expression> expressions(List<? extends GroupingElement> elements) {
    return elements.stream().flatMap(element -> element.expressions().stream()).toList();
  }
}
