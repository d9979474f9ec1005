package dev.phalanx.plan;

import dev.phalanx.data.Values;
import dev.phalanx.storage.index.Index;
import dev.phalanx.storage.index.KeyRange;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a {@link PlanNode.Scan} gets at the rows that it tests. */
public sealed interface AccessPath {
  /** All of the source, but for what its zone maps rule out. */
  record Full() implements AccessPath {}

  /** All entries of an index that has every column that is read. */
  record FastFull(Index index) implements AccessPath {}

  /** The rows with these ROWIDs, which are constants or parameters. */
  record ByAddress(List<Expression> addresses) implements AccessPath {}

  /**
   * The rows that have certain keys in an index.
   *
   * @param header of the index's own line; the scan's, if the index has every column that is read
   * @param prefix for each of the index's leading columns, the values that it may have. They are
   *     constants or parameters or, under {@link JoinMethod.IndexLoops}, one expression each over
   *     the outer row
   * @param low a bound on the next column, like {@code high}
   * @param maxRows with parameters that find more rows than this, another plan would be better
   */
  record Search(
      Header header,
      Index index,
      List<List<Expression>> prefix,
      Optional<Bound> low,
      Optional<Bound> high,
      long maxRows)
      implements AccessPath {

    /** Whether the scan has to read its table as well. */
    public boolean fetchesFor(PlanNode.Scan scan) {
      return header.id() != scan.header().id();
    }

    /** Whether each key finds one row at most. */
    public boolean isUnique() {
      return prefix.size() == index.columns().size() && index.isUnique();
    }

    public boolean hasList() {
      return prefix.stream().anyMatch(values -> values.size() > 1);
    }

    /** Whether the keys come from the outer rows of a join. */
    public boolean isCorrelated() {
      return prefix.stream()
          .map(List::getFirst)
          .anyMatch(value ->
              !(value instanceof Expression.Constant || value instanceof Expression.Parameter));
    }

    /** The ranges to search, no two of which overlap. */
    public List<KeyRange> ranges(List<@Nullable Object> arguments) {
      List<List<Object>> keys = List.of(List.of());
      for (List<Expression> choices : prefix) {
        List<List<Object>> longer = new ArrayList<>();
        Set<Object> values = valuesOf(choices, arguments);
        for (List<Object> key : keys) {
          for (Object value : values) {
            longer.add(new ArrayList<>(key));
            longer.getLast().add(value);
          }
        }
        keys = longer;
      }
      List<KeyRange> ranges = new ArrayList<>(keys.size());
      for (List<Object> key : keys) {
        ranges.add(
            new KeyRange(
                key, low.map(end -> end.in(arguments)), high.map(end -> end.in(arguments))));
      }
      return ranges;
    }

    /** Whether the plan is still a good one with these values of its parameters. */
    public boolean suits(List<@Nullable Object> arguments) {
      return maxRows == Long.MAX_VALUE || index.count(ranges(arguments)).min() <= maxRows;
    }
  }

  /** One end of a range: a constant or a parameter. */
  record Bound(Expression value, boolean isInclusive) {
    KeyRange.Bound in(List<@Nullable Object> arguments) {
      return new KeyRange.Bound(valueOf(value, arguments), isInclusive);
    }
  }

  /** The different values of constants and parameters, none of which is NULL. */
  static Set<Object> valuesOf(List<Expression> given, List<@Nullable Object> arguments) {
    Set<Object> values = new LinkedHashSet<>();
    for (Expression each : given) {
      values.add(valueOf(each, arguments));
    }
    return values;
  }

  /** Values that compare as equal come out as equal objects. */
  private static Object valueOf(Expression given, List<@Nullable Object> arguments) {
    Object value =
        given instanceof Expression.Parameter parameter
            ? parameter.valueIn(arguments)
            : Objects.requireNonNull(((Expression.Constant) given).value());
    return switch (value) {
      case BigDecimal number -> Values.canonical(number);
      case Double number -> number + 0.0;
      default -> value;
    };
  }
}
