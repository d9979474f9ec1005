package dev.phalanx.operator.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.phalanx.operator.window.NaiveWindow.Row;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random windows agree with a model that looks at every row for every row, under any settings. */
class WindowPropertiesTest {
  private static final int QUERIES = 15;

  private Random random = new Random(0);

  /** A function's text, and its value given the current row's partition in order and its frame. */
  private record Call(String sql, Model model) {}

  private interface Model {
    @Nullable Integer of(Row row, List<Row> partition, List<Row> frame);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void agreesWithModel(int seed) throws SQLException {
    random = new Random(seed);
    try (Connection connection = DriverManager.getConnection("jdbc:phalanx:mem:windows" + seed);
        Statement statement = connection.createStatement()) {
      List<Row> rows = load(statement, seed % 2 == 0 ? 3 : 100);
      for (int query = 0; query < QUERIES; query++) {
        String settings = configure(statement);
        check(statement, rows, NaiveWindow.random(random), settings);
      }
    }
  }

  private void check(Statement statement, List<Row> rows, NaiveWindow window, String settings)
      throws SQLException {
    List<Call> calls = calls(window);
    String list = calls.stream().map(Call::sql).collect(Collectors.joining(", "));
    String sql = "select " + list + " from t window w as (" + window.sql() + ") order by id";
    int limit = 1 + random.nextInt(4);
    Call ranking = calls.get(random.nextInt(2));
    List<Integer> ranked = new ArrayList<>();
    try (ResultSet result = statement.executeQuery(sql)) {
      for (Row row : rows) {
        result.next();
        List<Row> partition = window.partition(row, rows);
        List<Row> frame = window.frame(row, partition);
        for (int index = 0; index < calls.size(); index++) {
          Call call = calls.get(index);
          assertEquals(
              call.model().of(row, partition, frame),
              result.getObject(index + 1, Integer.class),
              () -> call.sql() + " for " + row + " in " + window.sql() + " with " + settings);
        }
        Integer rank = ranking.model().of(row, partition, frame);
        if (rank != null && rank <= limit) {
          ranked.add(row.id());
        }
      }
    }
    String top =
        "select id from t window w as (%s) qualify %s <= %d order by id"
            .formatted(window.sql(), ranking.sql(), limit);
    List<Integer> found = new ArrayList<>();
    try (ResultSet result = statement.executeQuery(top)) {
      while (result.next()) {
        found.add(result.getInt(1));
      }
    }
    assertEquals(ranked, found, top + " with " + settings);
  }

  /** The values are also held as text, as wide numbers and as doubles, which have other states. */
  private List<Call> calls(NaiveWindow window) {
    String number = pick("v", "(v / 4) * 4", "v * 1e17", "cast(v as binary_double)");
    String unscale = number.contains("e17") ? " / 1e17" : "";
    int nth = 1 + random.nextInt(3);
    List<Call> calls =
        new ArrayList<>(
            List.of(
                new Call("rank() over w", (row, all, _) -> 1 + window.before(row, all).size()),
                new Call("dense_rank() over w", (row, all, _) -> 1 + window.groupOf(row, all)),
                new Call("count(*) over w", (_, _, frame) -> frame.size()),
                new Call("count(v) over w", (_, _, frame) -> values(frame).size()),
                new Call(
                    "sum(" + number + ") over w" + unscale,
                    (_, _, frame) -> reduce(frame, Integer::sum)),
                new Call(
                    "min(" + number + ") over w" + unscale,
                    (_, _, frame) -> reduce(frame, Math::min)),
                new Call(
                    "to_number(max(to_char(v + 100)) over w) - 100",
                    (_, _, frame) -> reduce(frame, Math::max))));
    if (window.isTotalOrder()) {
      calls.addAll(
          List.of(
              new Call("row_number() over w", (row, all, _) -> 1 + all.indexOf(row)),
              new Call(
                  "first_value(id) over w",
                  (_, _, frame) -> frame.isEmpty() ? null : frame.getFirst().id()),
              new Call(
                  "nth_value(v, " + nth + ") ignore nulls over w",
                  (_, _, frame) -> nth(values(frame), nth)),
              new Call(
                  "nth_value(v, " + nth + ") from last ignore nulls over w",
                  (_, _, frame) -> nth(values(frame).reversed(), nth)),
              new Call(
                  "lag(v, " + nth + ") ignore nulls over w",
                  (row, all, _) -> nth(values(window.before(row, all)).reversed(), nth))));
    }
    if (window.exclusion().equals("no others")) {
      calls.add(
          new Call(
              "sum(distinct v) over w",
              (_, _, frame) ->
                  Set.copyOf(values(frame)).stream().reduce(Integer::sum).orElse(null)));
      calls.add(
          new Call("count(distinct v) over w", (_, _, frame) -> Set.copyOf(values(frame)).size()));
    }
    return calls;
  }

  private static List<Integer> values(List<Row> rows) {
    return rows.stream().flatMap(row -> Stream.ofNullable(row.value())).toList();
  }

  private static @Nullable Integer reduce(List<Row> frame, BinaryOperator<Integer> operator) {
    return values(frame).stream().reduce(operator).orElse(null);
  }

  private static @Nullable Integer nth(List<Integer> values, int nth) {
    return nth <= values.size() ? values.get(nth - 1) : null;
  }

  private List<Row> load(Statement statement, int partitions) throws SQLException {
    List<Row> rows =
        IntStream.range(0, 160)
            .mapToObj(id -> new Row(id, orNull(partitions), orNull(40), orNull(30)))
            .toList();
    statement.execute("create table t (id integer, p integer, k integer, v integer)");
    statement.execute(
        rows.stream()
            .map(row -> "(%s, %s, %s, %s)".formatted(row.id(), row.part(), row.key(), row.value()))
            .collect(Collectors.joining(", ", "insert into t values ", "")));
    return rows;
  }

  private String configure(Statement statement) throws SQLException {
    List<String> settings =
        List.of(
            "force parallel query parallel " + pick("1", "2", "3", "7"),
            "set \"_batch_size\" = " + pick("1", "3", "16", "70", "1024"),
            "set \"_work_area_limit\" = " + pick("unlimited", "unlimited", "0", "20K"),
            "set optimizer_features_enable = " + pick("native", "native", "'12.1'", "'11.2'"));
    for (String setting : settings) {
      statement.execute("alter session " + setting);
    }
    return settings.toString();
  }

  private @Nullable Integer orNull(int bound) {
    return random.nextInt(6) == 0 ? null : random.nextInt(bound);
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
