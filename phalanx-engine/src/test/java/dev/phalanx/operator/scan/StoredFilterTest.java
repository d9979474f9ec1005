package dev.phalanx.operator.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A test that a scan makes on packed or compressed values keeps the same rows as the same test on
 * an expression of the column, which has to be decoded.
 */
class StoredFilterTest {
  private final SplittableRandom random = new SplittableRandom(1);
  private Connection connection;
  private Statement statement;

  @BeforeEach
  void connect() throws SQLException {
    connection = DriverManager.getConnection("jdbc:phalanx:mem:storedFilters");
    statement = connection.createStatement();
    statement.execute("drop table if exists t");
  }

  @AfterEach
  void close() throws SQLException {
    connection.close();
  }

  @Test
  void rangesAtEveryWidth() throws SQLException {
    for (int width = 1; width <= 17; width++) {
      long values = 1L << width;
      int step = 1 + random.nextInt(3);
      statement.execute("drop table if exists t");
      statement.execute(
          """
          create table t as select level id, mod(level * 40503, %1$d) * %2$d - 5 v,
            case when mod(level, 7) > 0 then mod(level * 9973, %1$d) * %2$d - 5 end n
          from dual connect by level <= 2500\
          """
              .formatted(values, step));
      statement.execute(width % 4 == 0 ? "delete from t where mod(id, 1500) = 0" : "commit");
      for (int round = 0; round < 6; round++) {
        long low = random.nextLong(-8, values * step);
        long high = random.nextLong(low - 1, values * step + 1);
        String column = round % 2 == 0 ? "v" : "n";
        String range = " between %d and %d".formatted(low, high);
        assertSameRows(column + " + 0 * id" + range, column + range);
      }
    }
  }

  @Test
  void patternsOnCompressedText() throws SQLException {
    statement.execute(
        """
        create table t as select level id,
          case when mod(level, 11) > 0 then
            substr('the quick brown fox and the lazy dog', 1 + mod(level, 23), 4 + mod(level, 17))
            || case when mod(level, 997) = 0 then chr(33 + mod(level, 90)) || 'żółć' end || level * 7
          end s
        from dual connect by level <= 40000\
        """);
    for (String pattern :
        List.of(
            "%lazy%",
            "%fox%dog%",
            "%dog%fox%",
            "quick%",
            "%77",
            "%ó_ć%",
            "%żółć%9%",
            "%7the%",
            "%br_wn f%00%",
            "%nothing%",
            "%e%",
            "k brown fox an280000",
            "%" + "ab".repeat(40) + "%")) {
      for (String operator : List.of(" like '", " not like '", " = '", " <> '")) {
        for (String other : List.of("", "id > 20000 and ", "mod(id, 3) = 0 and ")) {
          String test = operator + pattern + "'";
          assertSameRows(other + "substr(s, 1, id + 99)" + test, other + "s" + test);
        }
      }
    }
  }

  @Test
  void firstRowsOfASort() throws SQLException {
    statement.execute(
        """
        create table t as select level id,
          case when mod(level, 5000) > 0 then mod(level * 40503, 3001) end v
        from dual connect by level <= 30000\
        """);
    for (String order : List.of("", " desc", " nulls first", " desc nulls last")) {
      for (int degree : List.of(1, 3)) {
        String query =
            "select sum(id) from (select /*+ parallel(%d) */ id from t order by %s%s, id desc limit 25)";
        assertEquals(
            firstRow(query.formatted(degree, "v + 0 * id", order)),
            firstRow(query.formatted(degree, "v", order)),
            order);
      }
    }
  }

  @Test
  void joinFiltersOnKeysWithNulls() throws SQLException {
    for (int least : List.of(-500, 0, 1, 70_000)) {
      statement.execute("drop table if exists t");
      statement.execute(
          "create table t as select level id, case when mod(level, 9) > 0 then %d + mod(level * 31, 3000) end v from dual connect by level <= 60000"
              .formatted(least));

      for (String kept : List.of("id < 40", "mod(v, 2) = 0")) {
        assertSameRows(
            "v + 0 * id in (select v from t where " + kept + ")",
            "v in (select /*+ parallel(3) */ v from t where " + kept + ")");
      }
    }
  }

  @Test
  void joinFiltersOnAscendingKeys() throws SQLException {
    for (String key :
        List.of(
            "level",
            "floor(level / 5) - 900",
            "floor(sqrt(level))",
            "level * 3 + mod(level, 2)",
            "mod(level, 39999)")) {
      statement.execute("drop table if exists t");
      statement.execute(
          "create table t as select /*+ no_parallel */ level id, "
              + key
              + " + 0 v from dual connect by level <= 40001");
      for (String kept :
          List.of("id in (1, 1024, 1025, 32768, 40001)", "mod(id, 97) = 0", "mod(id, 3) = 0")) {
        assertSameRows(
            "v + 0 * id in (select v from t where " + kept + ")",
            "v in (select /*+ parallel(3) px_join_filter(t) */ v from t where " + kept + ")");
      }
    }
  }

  private void assertSameRows(String decoded, String stored) throws SQLException {
    String query = "select count(*) || ' ' || sum(id) from t where ";
    assertEquals(firstRow(query + decoded), firstRow(query + stored), stored);
  }

  private String firstRow(String query) throws SQLException {
    try (ResultSet rows = statement.executeQuery(query)) {
      rows.next();
      return rows.getString(1);
    }
  }
}
