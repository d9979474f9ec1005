package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** However an indexed table is reached, it answers as its copy without indexes does. */
final class RandomAccessPathsTest extends ConnectedTest {
  private static final int ROUNDS = 80;
  private static final List<String> TABLES = List.of("plain", "indexed", "parted");

  /** A # stands for a small number. */
  private static final List<String> CONDITIONS =
      List.of(
          "t.id = #",
          "t.id in (#, #, #.5)",
          "t.a = # and t.b > #",
          "t.a in (#, #) and t.b in (#, #, 3)",
          "t.a between # and #",
          "t.a > # and t.a < 9",
          "t.a = 3 and t.b <= #.5",
          "t.s like 's#%'",
          "t.s like 's_#'",
          "t.s >= 's#' and t.id < #",
          "t.b is null and t.a = #");

  private static final List<String> QUERIES =
      List.of(
          "t.id, t.b, t.s from %s t where %s",
          "count(*), sum(t.a) from %s t where %s",
          "o.k, t.id, t.s from drivers o join %s t on t.a = o.k where %s",
          "o.k, t.b from drivers o join %s t on t.a = o.k and t.b = o.k / 2 and (1 = 1 or %s)",
          "o.k, t.id from drivers o left join %s t on t.id = o.k + 1 and %s",
          "o.k, t.s from drivers o left join %s t on t.s = o.s and t.b < o.k and (t.a > 5 or %s)",
          "o.k, (select nvl(t.b, 9) || t.s from %s t where t.id = o.k and %s) from drivers o",
          "o.k, v.x from drivers o left join (select a, nvl(b, 9) x from %s t where %s) v on v.a = o.k",
          "o.k from drivers o where exists (select 1 from %s t where t.a = o.k and %s)",
          "o.k from drivers o where not exists (select 1 from %s t where t.a = o.k and (t.b > o.k or %s))");

  private static final List<String> PATHS =
      List.of(
          "",
          "index(t)",
          "index_ffs(t)",
          "leading(o) use_nl(t)",
          "use_nl_with_index(t) adaptive_plan(t)",
          "cardinality(o 1)");

  private static final List<String> SETTINGS =
      List.of("", "parallel(3)", "parallel(2) optimizer_features_enable('11.2')");

  private final Random random = new Random(8);

  @BeforeEach
  void createTables() throws SQLException {
    String rows =
        " as select level id, nullif(mod(level, 41), 7) a, nullif(mod(level, 13), 5) / 2 b, 's' || mod(level, 97) s from dual connect by level <= 3000";
    statement.execute("create table plain" + rows);
    statement.execute("create table indexed" + rows);
    statement.execute("create table parted partition by hash (a) partitions 4" + rows);
    statement.execute(
        "create table drivers as select nullif(mod(level, 45), 2) k, 's' || level s from dual connect by level <= 60");
    for (String table : TABLES.subList(1, TABLES.size())) {
      statement.execute("create unique index %s_id on %<s (id)".formatted(table));
      statement.execute("create index %s_ab on %<s (a, b)".formatted(table));
      statement.execute("create index %s_s on %<s (s)".formatted(table));
    }
  }

  @Test
  void answersDoNotDependOnThePath() throws SQLException {
    int answered = 0;
    for (int round = 0; round < ROUNDS; round++) {
      if (round % 10 == 9) {
        change(round);
      }
      String query = pick(QUERIES);
      String condition = condition();
      List<String> expected = sorted("select " + query.formatted("plain", condition));
      answered += expected.isEmpty() ? 0 : 1;
      for (String table : TABLES.subList(1, TABLES.size())) {
        String sql =
            "select /*+ %s %s */ %s"
                .formatted(pick(PATHS), pick(SETTINGS), query.formatted(table, condition));
        assertEquals(expected, sorted(sql), sql);
      }
    }
    assertTrue(answered > ROUNDS / 2);
  }

  @Test
  void aPopularValueOfABindGetsAPlanOfItsOwn() throws SQLException {
    statement.execute(
        "create table skewed as select case when level > 5000 then 0 else level end k, 1 v from dual connect by level <= 50000");
    statement.execute("create index skewed_k on skewed (k)");
    try (PreparedStatement query =
        connection.prepareStatement("select sum(v) from skewed where k = ?")) {
      for (int key : new int[] {7, 0, 8}) {
        query.setInt(1, key);
        assertEquals(List.of(key == 0 ? "45000" : "1"), sorted(query));
        String plan = sorted("select * from table(dbms_xplan.display_cursor())").toString();
        assertEquals(key != 0, plan.contains("INDEX RANGE SCAN"), plan);
      }
    }
  }

  private void change(int round) throws SQLException {
    String condition = condition() + " and mod(t.id, 3) = 0";
    String change =
        pick(
            List.of(
                "delete /*+ index(t) */ from %s t where " + condition.replace("%", "%%"),
                "update /*+ index(t) */ %s t set a = a + 1, s = s || 'x' where "
                    + condition.replace("%", "%%"),
                "insert into %s select id + 10000 * "
                    + round
                    + ", a, b, s from %<s where id < 200"));
    for (String table : TABLES) {
      statement.execute(change.formatted(table));
    }
  }

  private String condition() {
    String condition = pick(CONDITIONS);
    while (condition.contains("#")) {
      condition = condition.replaceFirst("#", Integer.toString(random.nextInt(12)));
    }
    return condition;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<String> sorted(String sql) throws SQLException {
    try (PreparedStatement query = connection.prepareStatement(sql)) {
      return sorted(query);
    }
  }

  private static List<String> sorted(PreparedStatement query) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (ResultSet result = query.executeQuery()) {
      while (result.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(result.getString(column));
        }
        rows.add(row.toString());
      }
    }
    rows.sort(null);
    return rows;
  }
}
