package dev.phalanx.plan.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The rows of its partition that a row's function sees.
 *
 * @param <T> the kind of expression that gives an offset
 */
public record Frame<T>(Unit unit, Edge<T> start, Edge<T> end, Exclusion exclusion) {
  /** What offsets count. */
  public enum Unit {
    ROWS,
    /** An edge holds not its offset, but the value of the order key at which it lies. */
    RANGE,
    GROUPS
  }

  /** The rows around the current one that are left out. */
  public enum Exclusion {
    NO_OTHERS,
    CURRENT_ROW,
    GROUP,
    TIES
  }

  /** One end of a frame. */
  public sealed interface Edge<T> {}

  /** At that end of the partition. */
  public record Unbounded<T>() implements Edge<T> {}

  /** At the current row or, unless the unit is ROWS, at that end of its peers. */
  public record Current<T>() implements Edge<T> {}

  /** Some way before or after the current row. */
  public record Offset<T>(T value, boolean precedes) implements Edge<T> {}

  public static <T> Frame<T> rows(Edge<T> start, Edge<T> end) {
    return new Frame<>(Unit.ROWS, start, end, Exclusion.NO_OTHERS);
  }

  public static <T> Frame<T> wholePartition() {
    return rows(new Unbounded<>(), new Unbounded<>());
  }

  /** The frame of a window that has an order and names none. */
  public static <T> Frame<T> throughPeers() {
    return new Frame<>(Unit.RANGE, new Unbounded<>(), new Current<>(), Exclusion.NO_OTHERS);
  }

  public boolean isWholePartition() {
    return start instanceof Unbounded
        && end instanceof Unbounded
        && exclusion == Exclusion.NO_OTHERS;
  }

  public List<T> offsets() {
    List<T> offsets = new ArrayList<>();
    for (Edge<T> edge : List.of(start, end)) {
      if (edge instanceof Offset<T> offset) {
        offsets.add(offset.value());
      }
    }
    return offsets;
  }

  public <R> Frame<R> map(Function<T, R> function) {
    return new Frame<>(unit, map(start, function), map(end, function), exclusion);
  }

  private static <T, R> Edge<R> map(Edge<T> edge, Function<T, R> function) {
    return switch (edge) {
      case Unbounded<T> _ -> new Unbounded<>();
      case Current<T> _ -> new Current<>();
      case Offset<T> offset -> new Offset<>(function.apply(offset.value()), offset.precedes());
    };
  }
}
