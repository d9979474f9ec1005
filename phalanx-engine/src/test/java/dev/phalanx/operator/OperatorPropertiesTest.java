package dev.phalanx.operator;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.phalanx.operator.RandomTable.KeyKind;
import dev.phalanx.operator.RandomTable.Row;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Timeout;

/**
 * Joins, groupings and sorts agree with naive ones, whatever the hints, rule set, memory, degree
 * and batch size. Small batches make queues one batch deep.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OperatorPropertiesTest {
  private static final int SEEDS = 60;

  private SplittableRandom random;
  private Connection connection;
  private Statement statement;
  private RandomTable left;
  private RandomTable right;

  @BeforeEach
  void drawTablesAndSettings(RepetitionInfo repetition) throws SQLException {
    random = new SplittableRandom(repetition.getCurrentRepetition());
    connection = DriverManager.getConnection("jdbc:phalanx:mem:operators");
    statement = connection.createStatement();
    KeyKind first = pick(KeyKind.values());
    KeyKind second = pick(KeyKind.values());
    left = RandomTable.draw("l", first, second, random);
    right = RandomTable.draw("r", first, second, random);
    for (RandomTable table : List.of(left, right)) {
      statement.execute("drop table if exists " + table.name());
      for (String sql : table.statements()) {
        statement.execute(sql);
      }
    }
    statement.execute("alter session force parallel query parallel " + pick(1, 2, 3, 8));
    statement.execute("alter session set \"_batch_size\" = " + pick(1, 2, 5, 1024));
    statement.execute(
        "alter session set \"_work_area_limit\" = " + pick("unlimited", "unlimited", "0", "20K"));
    statement.execute("alter session set parallel_broadcast_limit = " + pick("0", "200", "1G"));
    statement.execute(
        "alter session set optimizer_features_enable = "
            + pick("native", "native", "'12.1'", "'11.2'"));
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  @RepeatedTest(SEEDS)
  void joins() throws SQLException {
    String key = left.first().expression("l.a", random.nextBoolean());
    checkJoins(key + " = r.a", (l, r) -> same(l.first(), r.first()));
    checkJoins(
        key + " = r.a and l.b = r.b",
        (l, r) -> same(l.first(), r.first()) && same(l.second(), r.second()));
    checkJoins(
        key + " = r.a and l.v < r.v",
        (l, r) -> same(l.first(), r.first()) && l.value() < r.value());
    checkJoins(key + " is not distinct from r.a", (l, r) -> Objects.equals(l.first(), r.first()));
    checkJoins(
        key + " >= r.a", (l, r) -> below(r.first(), l.first()) || same(l.first(), r.first()));
    checkJoins(
        key + " < r.a and l.b = r.b",
        (l, r) -> below(l.first(), r.first()) && same(l.second(), r.second()));
    checkJoins(
        "r.v between l.v - 2 and l.v / 2 + 20",
        (l, r) -> r.value() >= l.value() - 2 && 2 * (r.value() - 20) <= l.value());
    checkJoins("l.v + 50 < r.v / 2", (l, r) -> 2 * (l.value() + 50) < r.value());

    boolean rightHasNull = right.rows().stream().anyMatch(row -> row.first() == null);
    Function<Row, String> in =
        l ->
            right.rows().stream().anyMatch(r -> same(l.first(), r.first()))
                ? "true"
                : !right.rows().isEmpty() && (rightHasNull || l.first() == null) ? "null" : "false";
    checkBag(
        "select v from l where " + key + " not in (select a from r)",
        left.rows().stream().filter(l -> in.apply(l).equals("false")).map(l -> "" + l.value()));
    checkBag(
        "select v, " + key + " in (select a from r) from l",
        left.rows().stream().map(l -> l.value() + "|" + in.apply(l)));
  }

  @RepeatedTest(SEEDS)
  void groupings() throws SQLException {
    Collection<List<Row>> groups =
        left.rows().stream()
            .collect(Collectors.groupingBy(row -> Arrays.asList(row.first(), row.second())))
            .values();
    checkBag(
        "select count(*), count(b), sum(v), min(v), max(v), sum(v / (v + 1) * 0 + v) from l group by b, "
            + left.first().expression("a", random.nextBoolean()),
        groups.stream()
            .map(rows -> {
              var values = rows.stream().mapToInt(Row::value).summaryStatistics();
              long present = rows.stream().filter(row -> row.second() != null).count();
              return "%d|%d|%d|%d|%d|%d"
                  .formatted(
                      rows.size(),
                      present,
                      values.getSum(),
                      values.getMin(),
                      values.getMax(),
                      values.getSum());
            }));

    List<Integer> keys =
        left.rows().stream().map(Row::first).filter(Objects::nonNull).distinct().sorted().toList();
    String key = left.first().expression("a", random.nextBoolean());
    String lowest = left.first().literal(keys.isEmpty() ? null : keys.getFirst());
    String highest = left.first().literal(keys.isEmpty() ? null : keys.getLast());
    checkBag(
        "select count(distinct %s), min(%s) is not distinct from %s, max(%s) is not distinct from %s from l"
            .formatted(key, key, lowest, key, highest),
        Stream.of(keys.size() + "|true|true"));
  }

  @RepeatedTest(SEEDS)
  void sorts() throws SQLException {
    Comparator<Row> order = (_, _) -> 0;
    StringBuilder sql = new StringBuilder("select v from l order by ");
    for (String column : List.of("a", "b")) {
      boolean descending = random.nextBoolean();
      boolean nullsFirst = random.nextBoolean();
      Comparator<Integer> values =
          descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
      order =
          order.thenComparing(
              column.equals("a") ? Row::first : Row::second,
              nullsFirst ? Comparator.nullsFirst(values) : Comparator.nullsLast(values));
      sql.append(
              (column.equals("a") ? left.first() : left.second())
                  .expression(column, random.nextBoolean()))
          .append(descending ? " desc" : " asc")
          .append(nullsFirst ? " nulls first, " : " nulls last, ");
    }
    sql.append("v desc");
    List<String> sorted =
        left.rows().stream()
            .sorted(order.thenComparingInt(row -> -row.value()))
            .map(row -> "" + row.value())
            .toList();
    assertEquals(sorted, query(sql.toString()), sql::toString);
    int offset = random.nextInt(20);
    int count = pick(1, 10, 100);
    assertEquals(
        sorted.stream().skip(offset).limit(count).toList(),
        query(sql + " limit " + count + " offset " + offset),
        sql::toString);
  }

  private void checkJoins(String condition, BiPredicate<Row, Row> matches) throws SQLException {
    List<String> pairs =
        left.rows().stream()
            .flatMap(l ->
                right.rows().stream()
                    .filter(r -> matches.test(l, r))
                    .map(r -> l.value() + "|" + r.value()))
            .toList();
    Predicate<Row> hasMatch = l -> right.rows().stream().anyMatch(r -> matches.test(l, r));
    List<String> leftOnly =
        left.rows().stream().filter(hasMatch.negate()).map(l -> l.value() + "|null").toList();
    List<String> rightOnly =
        right.rows().stream()
            .filter(r -> left.rows().stream().noneMatch(l -> matches.test(l, r)))
            .map(r -> "null|" + r.value())
            .toList();
    String join = "select l.v, r.v from l %s join r on " + condition;
    checkBag(join.formatted("inner"), pairs.stream());
    checkBag(join.formatted("left"), Stream.of(pairs, leftOnly).flatMap(List::stream));
    checkBag(join.formatted("full"), Stream.of(pairs, leftOnly, rightOnly).flatMap(List::stream));
    String exists = "exists (select 1 from r where " + condition + ")";
    checkBag(
        "select v from l where " + exists,
        left.rows().stream().filter(hasMatch).map(l -> "" + l.value()));
    checkBag("select v, null from l where not " + exists, leftOnly.stream());
    checkBag(
        "select v, " + exists + " from l",
        left.rows().stream().map(l -> l.value() + "|" + hasMatch.test(l)));
  }

  /** Any mixture of hints, whether they apply or not, in the outer and the inner query block. */
  private String withHints(String sql) {
    String inner = pick("r", "r", "l");
    String hints =
        String.join(
            " ",
            inner.equals("r") ? pick("", "leading(l r)", "ordered") : "leading(r l)",
            pick("", "", "use_hash(@)", "use_merge(@)", "use_merge(@)", "use_nl(@)"),
            pick("", "swap_join_inputs(@)", "no_swap_join_inputs(@)"),
            pick(
                "",
                "pq_distribute(@ hash hash)",
                "pq_distribute(@ broadcast none)",
                "pq_distribute(@ none broadcast)"),
            pick(
                "",
                "",
                "pq_replicate(@)",
                "no_pq_skew(@)",
                "pq_skew(@)",
                "no_parallel(l)",
                "no_parallel(r)"),
            pick("", "px_join_filter(@)", "no_px_join_filter(@)"),
            pick(
                "",
                "",
                "cardinality(l 1000000000)",
                "cardinality(r 1000000000)",
                "no_gby_pushdown"));
    return sql.replace("select ", "select /*+ " + hints.replace("@", inner) + " */ ");
  }

  private void checkBag(String unhinted, Stream<String> expected) throws SQLException {
    String sql = withHints(unhinted);
    assertEquals(expected.sorted().toList(), query(sql).stream().sorted().toList(), sql);
  }

  private List<String> query(String sql) throws SQLException {
    List<String> lines = new ArrayList<>();
    try (ResultSet rows = statement.executeQuery(sql)) {
      while (rows.next()) {
        StringJoiner line = new StringJoiner("|");
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          line.add(String.valueOf(rows.getObject(column)));
        }
        lines.add(line.toString());
      }
    }
    return lines;
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static boolean below(@Nullable Integer first, @Nullable Integer second) {
    return first != null && second != null && first < second;
  }

  private static boolean same(@Nullable Integer first, @Nullable Integer second) {
    return first != null && first.equals(second);
  }
}
