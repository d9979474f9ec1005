package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A plan that was made for some bind values gives, with any others, what literals would give. */
final class RandomBindsTest extends ConnectedTest {
  private static final int ROUNDS = 20;

  private static final List<String> NUMBERS =
      List.of(
          "0",
          "1",
          "2",
          "7",
          "-3",
          "19",
          "2.5",
          "2.25",
          "-0.001",
          "7.000001",
          "4611686018427387903",
          "4611686018427387904",
          "-4611686018427387904",
          "1E+30",
          "-1E+100",
          "1E-40");

  private static final List<String> TEXTS =
      List.of(
          "a",
          "k0",
          "k3",
          "k35",
          "k6",
          "zz",
          "7",
          "2.5",
          "n7",
          "%7%",
          "k_",
          "é",
          "2024-01-05",
          "n".repeat(40));

  /** Each placeholder is written as the kind of value that suits it: number, text or date. */
  private static final List<String> QUERIES =
      List.of(
          "SELECT id FROM small WHERE id = #n",
          "SELECT id FROM large WHERE id = #n",
          "SELECT id FROM large WHERE name = #t",
          "SELECT COUNT(*) FROM large WHERE kind = #t AND price = #n",
          "SELECT COUNT(*) FROM large WHERE price BETWEEN #n AND #n",
          "SELECT id FROM large WHERE id = #n AND name LIKE #t",
          "SELECT COUNT(*) FROM large l JOIN small s ON s.id = l.id WHERE s.id = #n",
          "SELECT id FROM small WHERE price < #n OR price >= #n",
          "SELECT id FROM small WHERE #n < price AND id <= #n",
          "SELECT id FROM small WHERE kind > #t AND kind <= #t",
          "SELECT id, kind < #t, kind <> #t, price <> #n, price IS DISTINCT FROM #n FROM small",
          "SELECT id FROM small WHERE day >= #d + #n",
          "SELECT id FROM small WHERE day = TO_DATE(#t, 'YYYY-MM-DD')",
          "SELECT id FROM small WHERE #n IS NULL OR id NOT IN (#n, #n)",
          "SELECT id, price * #n, ROUND(price, #n), kind || #t FROM small",
          "SELECT id, CASE WHEN id > 100 THEN 1 / #n ELSE NVL(#n, id) END FROM small",
          "SELECT kind, SUM(price + #n) FROM small GROUP BY kind HAVING COUNT(*) > #n",
          "SELECT id FROM small WHERE price > (SELECT MIN(price) FROM small WHERE kind = #t)",
          "SELECT id, x FROM small LEFT JOIN (SELECT #n x, 3 y FROM dual) ON y = id",
          "SELECT id FROM small WHERE id > #n ORDER BY id FETCH FIRST #n ROWS ONLY",
          "SELECT id, LAG(id, #n, #n) OVER (ORDER BY id), NTILE(#n) OVER (ORDER BY id) FROM small",
          "SELECT id, SUM(id) OVER (PARTITION BY #t ORDER BY id RANGE #n PRECEDING) FROM small",
          "SELECT LISTAGG(kind, #t) WITHIN GROUP (ORDER BY id), COUNT(#n), SUM(#n) FROM small",
          "SELECT PERCENTILE_CONT(#n) WITHIN GROUP (ORDER BY id) FROM small",
          "SELECT DECODE(kind, #t, #n, #n), SUBSTR(name, #n), TO_CHAR(day, #t) FROM small",
          "SELECT id, LEVEL FROM small START WITH id = #n CONNECT BY id = PRIOR id + 7",
          "SELECT id FROM small WHERE (id, kind) IN ((#n, #t)) OR REGEXP_LIKE(name, #t)",
          "SELECT #n, #t, #d, #n / #n FROM dual",
          "SELECT * FROM (VALUES (#n, #t))",
          "SELECT #t FROM dual UNION SELECT kind FROM small");

  private final Random random = new Random(6);

  private record Value(@Nullable Object bound, String literal) {}

  @BeforeEach
  void createTables() throws SQLException {
    statement.execute(
        """
        CREATE TABLE large AS
        SELECT LEVEL id, NULLIF(MOD(LEVEL, 40), 5) / 4 price, 'k' || NULLIF(MOD(LEVEL, 7), 4) kind,
               'n' || LEVEL name, DATE '2024-01-01' + MOD(LEVEL, 9) day
        FROM dual CONNECT BY LEVEL <= 17000\
        """);
    statement.execute("CREATE TABLE small AS SELECT * FROM large WHERE id <= 20");
  }

  @Test
  void queriesGiveWhatLiteralsGive() throws SQLException {
    for (String query : QUERIES) {
      compare(query, query);
    }
  }

  @Test
  void insertsStoreWhatLiteralsStore() throws SQLException {
    String columns = " (n NUMBER(4, 1) NOT NULL CHECK (n <> 7), t VARCHAR2(3), c CHAR(4), d DATE)";
    statement.execute("CREATE TABLE bound" + columns);
    statement.execute("CREATE TABLE written" + columns);
    String row = " VALUES (#n, #t, #t, #d)";
    for (int repeat = 0; repeat < 3; repeat++) {
      compare("INSERT INTO bound" + row, "INSERT INTO written" + row);
    }
    List<String> stored = rows(statement.executeQuery("SELECT * FROM bound"));
    assertFalse(stored.isEmpty());
    assertEquals(rows(statement.executeQuery("SELECT * FROM written")), stored);
  }

  @Test
  void changesDoWhatLiteralsDo() throws SQLException {
    statement.execute("CREATE TABLE twin AS SELECT * FROM small");
    for (String change :
        List.of(
            "UPDATE %s SET price = price + #n, kind = #t WHERE id = #n",
            "DELETE FROM %s WHERE id = #n AND kind > #t",
            """
            MERGE INTO %s t USING (SELECT #n id, #t name FROM dual) s ON (t.id = s.id)
            WHEN MATCHED THEN UPDATE SET name = s.name
            WHEN NOT MATCHED THEN INSERT (id, day) VALUES (s.id, #d)\
            """)) {
      compare(change.formatted("small"), change.formatted("twin"));
    }
    assertEquals(
        rows(statement.executeQuery("SELECT * FROM twin")),
        rows(statement.executeQuery("SELECT * FROM small")));
  }

  @Test
  void anInsertSeesItsTableAltered() throws SQLException {
    statement.execute("CREATE TABLE t (n NUMBER, m NUMBER DEFAULT 1)");
    try (PreparedStatement insert = connection.prepareStatement("INSERT INTO t (n) VALUES (?)")) {
      insert.setInt(1, 10);
      insert.execute();
      statement.execute("ALTER TABLE t MODIFY m DEFAULT 2");
      insert.execute();
    }
    assertEquals(List.of("10|1", "10|2"), rows(statement.executeQuery("SELECT * FROM t")));
  }

  @Test
  void equalBindsAreOneExpression() throws SQLException {
    for (String query :
        List.of(
            "SELECT MOD(id, ?) FROM small GROUP BY MOD(id, ?)",
            "SELECT DISTINCT MOD(id, ?) FROM small ORDER BY MOD(id, ?)")) {
      try (PreparedStatement prepared = connection.prepareStatement(query)) {
        prepared.setInt(1, 2);
        prepared.setInt(2, 2);
        assertEquals(List.of("0", "1"), rows(prepared.executeQuery()));
        prepared.setInt(2, 3);
        assertThrows(SQLException.class, prepared::executeQuery);
      }
    }
  }

  @Test
  void oneChildServesAllKeys() throws SQLException {
    String query = "SELECT name FROM large WHERE id = :id";
    try (PreparedStatement prepared = connection.prepareStatement(query)) {
      for (int id = 1; id <= 5; id++) {
        prepared.setInt(1, id * 1000);
        assertEquals(List.of("n" + id * 1000), rows(prepared.executeQuery()));
      }
    }
    assertTrue(plan("SELECT * FROM DBMS_XPLAN.DISPLAY_CURSOR()").contains("\"ID\"=:ID"));
    assertEquals(
        List.of("5"),
        rows(
            statement.executeQuery(
                "SELECT executions FROM v$sql WHERE sql_text = '" + query + "'")));
  }

  @Test
  void aRangeOfALargeTableIsPlannedForItsValues() throws SQLException {
    try (PreparedStatement prepared =
        connection.prepareStatement("SELECT COUNT(*) FROM large WHERE id < ?")) {
      prepared.setInt(1, 12);
      assertEquals(List.of("11"), rows(prepared.executeQuery()));
    }
    assertTrue(plan("SELECT * FROM DBMS_XPLAN.DISPLAY_CURSOR()").contains("\"ID\"<12"));
  }

  @Test
  void explainsWithoutValues() throws SQLException {
    assertTrue(plan("EXPLAIN SELECT * FROM large WHERE id = :1").contains("(:1)"));
    assertFails(1008, () -> plan("EXPLAIN SELECT * FROM large FETCH FIRST :n ROWS ONLY"));
    assertFails(1008, () -> plan("EXPLAIN ANALYZE SELECT * FROM large WHERE id = :1"));
  }

  private String plan(String query) throws SQLException {
    return String.join("\n", lines(statement.executeQuery(query), "PLAN_TABLE_OUTPUT"));
  }

  private void compare(String withBinds, String withLiterals) throws SQLException {
    try (PreparedStatement prepared =
        connection.prepareStatement(withBinds.replaceAll("#.", "?"))) {
      for (int round = 0; round < ROUNDS; round++) {
        String[] parts = withLiterals.split("#", -1);
        StringBuilder text = new StringBuilder(parts[0]);
        for (int index = 1; index < parts.length; index++) {
          Value value = value(parts[index].charAt(0));
          prepared.setObject(index, value.bound());
          text.append(value.literal()).append(parts[index].substring(1));
        }
        assertEquals(
            outcome(statement, () -> statement.execute(text.toString())),
            outcome(prepared, prepared::execute),
            text::toString);
      }
    }
  }

  private Value value(char suited) {
    char kind = random.nextInt(8) == 0 ? "ntd-".charAt(random.nextInt(4)) : suited;
    return switch (kind) {
      case 'n' -> {
        String number = NUMBERS.get(random.nextInt(NUMBERS.size()));
        yield new Value(new BigDecimal(number), "(" + number + ")");
      }
      case 't' -> {
        String text = TEXTS.get(random.nextInt(TEXTS.size()));
        yield new Value(text, "CAST('" + text + "' AS VARCHAR2(128))");
      }
      case 'd' -> {
        LocalDate day = LocalDate.of(2024, 1, 1).plusDays(random.nextInt(-2, 12));
        yield new Value(day, "DATE '" + day + "'");
      }
      default -> new Value(null, "NULL");
    };
  }

  private static String outcome(Statement source, Callable<Boolean> execution) {
    try {
      return execution.call()
          ? rows(source.getResultSet()).toString()
          : "changed " + source.getUpdateCount();
    } catch (SQLException failure) {
      assertNotEquals(600, failure.getErrorCode(), failure::getMessage);
      return "error " + failure.getErrorCode();
    } catch (Exception failure) {
      throw new AssertionError(failure);
    }
  }

  private static List<String> rows(ResultSet result) throws SQLException {
    List<String> rows = new ArrayList<>();
    while (result.next()) {
      StringJoiner row = new StringJoiner("|");
      for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
        row.add(result.getString(column));
      }
      rows.add(row.toString());
    }
    return rows.stream().sorted().toList();
  }
}
