package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Statements of the size that tools generate, whose loops must be split into many methods. */
class HugeStatementTest extends ConnectedTest {
  @BeforeEach
  void fill() throws SQLException {
    statement.execute(
        "create table t as select level n, 'x' || level s from dual connect by level <= 20");
  }

  @Test
  void caseOfManyArms() throws SQLException {
    String arms = repeat(2_000, " ", i -> "when n * 100 = " + i + " then s || " + i);
    assertEquals("x202000", value("select case " + arms + " end from t where n = 20"));
  }

  @Test
  void longJunctions() throws SQLException {
    assertEquals(
        "5",
        value(
            "select count(*) from t where "
                + repeat(5_000, " or ", i -> "n * " + i + " = 5000 and n < 10")));
    assertEquals(
        "10",
        value("select count(*) from t where " + repeat(5_000, " and ", i -> "n * 500 <> " + i)));
  }

  @Test
  void longListOfRows() throws SQLException {
    String rows = repeat(5_000, ", ", i -> "(" + 3 * i + ", 'x" + 3 * i + "')");
    assertEquals("6", value("select count(*) from t where (n, s) in (" + rows + ")"));
  }

  @Test
  void longChains() throws SQLException {
    assertEquals(
        "105105000", value("select sum(" + repeat(1_000, " + ", i -> "n * " + i) + ") from t"));
    assertEquals(
        repeat(1_000, "", i -> Integer.toString(7 + i)),
        value("select " + repeat(1_000, " || ", i -> "(n + " + i + ")") + " from t where n = 7"));
  }

  @Test
  void deepNvl() throws SQLException {
    String nested = "nvl(".repeat(100) + "nullif(n, 1)" + ", nullif(n, 1))".repeat(99) + ", 1000)";
    assertEquals("1209", value("select sum(" + nested + ") from t"));
  }

  @Test
  void nvlNestedThroughFunctions() throws SQLException {
    String nested = "nvl(abs(".repeat(60) + "nullif(n, 1)" + "), 1000)".repeat(60);
    assertEquals("1209", value("select sum(" + nested + ") from t"));
  }

  @Test
  void manyColumns() throws SQLException {
    statement.execute(
        "create table wide as select "
            + repeat(1_000, ", ", i -> "n + " + i + " c" + i)
            + " from t");
    ResultSet row = firstRow("select /*+ parallel(3) */ distinct * from wide order by c500 desc");
    for (int column = 1; column <= 1_000; column++) {
      assertEquals(20 + column, row.getInt(column));
    }
  }

  @Test
  void manyAggregates() throws SQLException {
    ResultSet row =
        firstRow(
            "select /*+ parallel(3) */ "
                + repeat(500, ", ", i -> "sum(n + " + i + ")")
                + " from t");
    for (int column = 1; column <= 500; column++) {
      assertEquals(210 + 20 * column, row.getInt(column));
    }
  }

  private String value(String query) throws SQLException {
    return firstRow(query).getString(1);
  }

  private static String repeat(int count, String separator, IntFunction<String> term) {
    return IntStream.rangeClosed(1, count).mapToObj(term).collect(Collectors.joining(separator));
  }

  @Test
  void longListsAndWideJoins() throws SQLException {
    assertEquals(
        "20",
        value("select count(*) from t where n in (" + repeat(50_000, ",", i -> "" + i) + ")"));
    assertEquals(
        "20",
        value(
            "select count(*) from ("
                + repeat(500, " union ", i -> "select n from t where n = " + i)
                + ")"));
    assertEquals(
        "20",
        value(
            "select count(*) from t t0 "
                + repeat(63, " ", i -> "join t t" + i + " on t" + i + ".n = t" + (i - 1) + ".n")));
  }

  @Test
  void deepStatementsNeedLittleOfTheClientsStack() throws Exception {
    FutureTask<List<String>> answers =
        new FutureTask<>(() ->
            List.of(
                value("select " + repeat(4_900, " + ", _ -> "n") + " from t where n = 1"),
                value(
                    "select "
                        + "1 + (".repeat(900)
                        + "n"
                        + ")".repeat(900)
                        + " from t where n = 1"),
                value(
                    "select n + 1 n from (".repeat(450)
                        + "select max(n) n from t"
                        + ")".repeat(450)),
                value(
                    "select max(n) from (select n from t minus "
                        + repeat(300, " minus ", i -> "select " + (i + 5) + " from dual")
                        + ")")));
    Thread.ofPlatform().stackSize(256 << 10).start(answers);
    assertEquals(List.of("4900", "901", "470", "5"), answers.get());
  }

  @Test
  void refusesWhatIsPastALimit() {
    assertEquals(1473, codeOf("select " + repeat(5_001, "+", _ -> "n") + " from t"));
    assertEquals(1473, codeOf("select " + "(".repeat(100_000) + "1"));
    assertEquals(1473, codeOf("select 1 from " + repeat(1_001, ",", _ -> "t")));
    assertEquals(1473, codeOf(repeat(20_002, " union ", _ -> "select 1")));
    assertEquals(1792, codeOf("select " + repeat(4_097, ",", _ -> "n") + " from t"));
    assertEquals(913, codeOf("select 1" + " ".repeat(32 << 20)));
  }

  private int codeOf(String query) {
    return assertThrows(SQLException.class, () -> value(query)).getErrorCode();
  }
}
