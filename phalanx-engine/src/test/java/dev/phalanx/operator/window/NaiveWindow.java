package dev.phalanx.operator.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A window over a table of (id, p, k, v), and which rows it has by the words of the standard.
 *
 * @param isTotalOrder whether id breaks the ties of k
 * @param start the offset of that edge, negative if it precedes the current row
 */
record NaiveWindow(
    boolean isPartitioned,
    boolean descending,
    boolean nullsFirst,
    boolean isTotalOrder,
    String unit,
    int start,
    int end,
    String exclusion) {
  static final int UNBOUNDED = -1_000_000;

  /** Where NULL keys lie: beyond every offset, but not beyond the partition. */
  private static final int FAR = 10_000;

  record Row(int id, @Nullable Integer part, @Nullable Integer key, @Nullable Integer value) {}

  static NaiveWindow random(Random random) {
    String unit = List.of("rows", "range", "groups").get(random.nextInt(3));
    int reach = random.nextBoolean() ? 4 : 80;
    int first = random.nextInt(-reach, reach);
    int second = random.nextInt(-reach, reach);
    // Edges on one side of the current row may be in either order, and then the frame is empty.
    boolean keepsOrder = first * second > 0 && random.nextInt(5) == 0;
    return new NaiveWindow(
        random.nextBoolean(),
        random.nextBoolean(),
        random.nextBoolean(),
        unit.equals("rows") || (unit.equals("groups") && random.nextBoolean()),
        unit,
        random.nextInt(4) == 0 ? UNBOUNDED : keepsOrder ? first : Math.min(first, second),
        random.nextInt(4) == 0 ? -UNBOUNDED : keepsOrder ? second : Math.max(first, second),
        random.nextBoolean()
            ? "no others"
            : List.of("current row", "group", "ties").get(random.nextInt(3)));
  }

  String sql() {
    return "%s order by k %s nulls %s%s %s between %s and %s exclude %s"
        .formatted(
            isPartitioned ? "partition by p" : "",
            descending ? "desc" : "asc",
            nullsFirst ? "first" : "last",
            isTotalOrder ? ", id" : "",
            unit,
            edge(start),
            edge(end),
            exclusion);
  }

  /** The row's partition, in order. */
  List<Row> partition(Row row, List<Row> table) {
    return table.stream()
        .filter(other -> !isPartitioned || Objects.equals(other.part(), row.part()))
        .sorted(Comparator.comparingInt(this::place))
        .toList();
  }

  List<Row> before(Row row, List<Row> partition) {
    return partition.stream().filter(other -> place(other) < place(row)).toList();
  }

  int groupOf(Row row, List<Row> partition) {
    return (int) before(row, partition).stream().mapToInt(this::place).distinct().count();
  }

  List<Row> frame(Row row, List<Row> partition) {
    List<Integer> groups = partition.stream().map(this::place).distinct().toList();
    List<Row> frame = new ArrayList<>();
    for (Row other : partition) {
      // A frame of ROWS has a total order, in which each row is a group.
      int distance =
          unit.equals("range")
              ? place(other) - place(row)
              : Collections.binarySearch(groups, place(other))
                  - Collections.binarySearch(groups, place(row));
      if ((distance >= start && distance <= end && !isExcluded(other, row))
          || isNullEdge(other, row)) {
        frame.add(other);
      }
    }
    return frame;
  }

  private boolean isExcluded(Row other, Row row) {
    return switch (exclusion) {
      case "current row" -> other.equals(row);
      case "group" -> place(other) == place(row);
      case "ties" -> place(other) == place(row) && !other.equals(row);
      default -> false;
    };
  }

  /** From a NULL key, every offset of a RANGE leads to the other NULLs. */
  private boolean isNullEdge(Row other, Row row) {
    return unit.equals("range")
        && row.key() == null
        && other.key() == null
        && !isExcluded(other, row);
  }

  /** A number that grows in the window's order, and is equal for peers. */
  private int place(Row row) {
    int key = row.key() == null ? (nullsFirst ? -FAR : FAR) : descending ? -row.key() : row.key();
    return isTotalOrder ? key * FAR + row.id() : key;
  }

  private static String edge(int offset) {
    if (offset == 0) {
      return "current row";
    }
    return (Math.abs(offset) == -UNBOUNDED ? "unbounded" : Integer.toString(Math.abs(offset)))
        + (offset < 0 ? " preceding" : " following");
  }
}
