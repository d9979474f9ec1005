package dev.phalanx.planner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever order, build sides and filters are chosen, joins give what nested loops give. */
class JoinOrderTest {
  private static final int TABLES = 6;
  private static final int QUERIES = 150;
  private static final int MOST_ROWS = 2_000;

  /** A FROM item with the columns A and B, and its rows. */
  private record Input(String sql, List<Integer[]> rows) {}

  /** A condition on a row of the alias L and one of the alias R. */
  private record Condition(String sql, BiPredicate<Integer[], Integer[]> holds) {}

  private final Random random = new Random(2024);
  private final List<Input> tables = new ArrayList<>();

  @Test
  void randomJoinTreesMatchNestedLoops(@TempDir Path directory) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:phalanx:" + directory);
        Statement statement = connection.createStatement()) {
      for (int table = 0; table < TABLES; table++) {
        tables.add(createTable(statement, "t" + table, 2 + 4 * table * table));
      }
      for (int query = 0; query < QUERIES; query++) {
        Input tree = tree(2 + random.nextInt(query % 10 == 0 ? 13 : 6));
        statement.execute(
            "alter session set parallel_broadcast_limit = " + (query % 3 == 0 ? 0 : 1 << 30));
        String sql =
            "select /*+ parallel(%d) */ a, b from %s q".formatted(1 + query % 4, tree.sql());
        assertEquals(sorted(tree.rows()), sorted(fetch(statement, sql)), sql);
      }
    }
  }

  private Input createTable(Statement statement, String name, int size) throws SQLException {
    List<Integer[]> rows = new ArrayList<>();
    StringJoiner values = new StringJoiner(", ");
    for (int row = 0; row < size; row++) {
      Integer[] pair = {value(size), value(12)};
      rows.add(pair);
      values.add("(" + pair[0] + ", " + pair[1] + ")");
    }
    statement.execute("create table " + name + " (a integer, b integer)");
    statement.execute("insert into " + name + " values " + values);
    return new Input(name, rows);
  }

  private Integer value(int domain) {
    return random.nextInt(10) == 0 ? null : Integer.valueOf(random.nextInt(domain));
  }

  private Input tree(int leaves) {
    if (leaves == 1) {
      return tables.get(random.nextInt(TABLES));
    }
    int split = 1 + random.nextInt(leaves - 1);
    Input left = tree(split);
    Input right = tree(leaves - split);
    Input joined =
        switch (random.nextInt(9)) {
          case 0 -> semi(left, right, true);
          case 1 -> semi(left, right, false);
          case 2, 3 -> join(left, right, "left");
          case 4 -> join(left, right, "full");
          default -> join(left, right, "inner");
        };
    return joined.rows().size() > MOST_ROWS ? left : joined;
  }

  private Input join(Input left, Input right, String kind) {
    Condition condition = condition();
    int first = random.nextInt(2);
    int second = random.nextInt(2);
    List<Integer[]> rows = new ArrayList<>();
    for (Integer[] leftRow : left.rows()) {
      int before = rows.size();
      for (Integer[] rightRow : right.rows()) {
        if (condition.holds().test(leftRow, rightRow)) {
          rows.add(new Integer[] {leftRow[first], rightRow[second]});
        }
      }
      if (rows.size() == before && !kind.equals("inner")) {
        rows.add(new Integer[] {leftRow[first], null});
      }
    }
    for (Integer[] rightRow : kind.equals("full") ? right.rows() : List.<Integer[]>of()) {
      if (left.rows().stream().noneMatch(leftRow -> condition.holds().test(leftRow, rightRow))) {
        rows.add(new Integer[] {null, rightRow[second]});
      }
    }
    return new Input(
        "(select l.%s a, r.%s b from %s l %s join %s r on %s)"
            .formatted(
                column(first), column(second), left.sql(), kind, right.sql(), condition.sql()),
        rows);
  }

  private Input semi(Input left, Input right, boolean exists) {
    Condition condition = condition();
    return new Input(
        "(select a, b from %s l where %s exists (select 1 from %s r where %s))"
            .formatted(left.sql(), exists ? "" : "not", right.sql(), condition.sql()),
        left.rows().stream()
            .filter(row ->
                right.rows().stream().anyMatch(other -> condition.holds().test(row, other))
                    == exists)
            .toList());
  }

  private Condition condition() {
    Condition key = comparison(random.nextInt(8) > 0);
    if (random.nextInt(3) > 0) {
      return key;
    }
    Condition more = comparison(random.nextBoolean());
    return new Condition(key.sql() + " and " + more.sql(), key.holds().and(more.holds()));
  }

  private Condition comparison(boolean isEquality) {
    int left = random.nextInt(2);
    int right = random.nextInt(2);
    return new Condition(
        "l." + column(left) + (isEquality ? " = r." : " < r.") + column(right),
        (first, second) ->
            first[left] != null
                && second[right] != null
                && Integer.signum(first[left] - second[right]) == (isEquality ? 0 : -1));
  }

  private static String column(int position) {
    return position == 0 ? "a" : "b";
  }

  private static List<Integer[]> fetch(Statement statement, String sql) throws SQLException {
    List<Integer[]> rows = new ArrayList<>();
    try (ResultSet result = statement.executeQuery(sql)) {
      while (result.next()) {
        rows.add(
            new Integer[] {result.getObject(1, Integer.class), result.getObject(2, Integer.class)});
      }
    }
    return rows;
  }

  private static List<String> sorted(List<Integer[]> rows) {
    return rows.stream().map(Arrays::toString).sorted().toList();
  }
}
