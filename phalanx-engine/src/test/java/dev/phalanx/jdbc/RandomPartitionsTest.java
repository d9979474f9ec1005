package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Partitions and indexes never change an answer. Each statement runs on tables that have them and
 * on twins that do not, while the partitions are split, merged, emptied and exchanged.
 */
final class RandomPartitionsTest extends ConnectedTest {
  private static final int ROUNDS = Integer.getInteger("partitions.rounds", 6);
  private static final String COLUMNS = "(id NUMBER, k NUMBER, t VARCHAR2(4), d DATE)";
  private static final List<String> OPERATORS = List.of("=", "<", "<=", ">", ">=", "<>");
  private static final List<String> DISTRIBUTIONS =
      List.of("NONE NONE", "PARTITION NONE", "NONE PARTITION", "DEFAULT");
  private static final List<String> RULES = List.of("native", "11.2", "12.1");

  /** A # stands for the suffix that tells the twins apart. */
  private static final List<String> JOINS =
      List.of(
          "a.id, b.id FROM a# a JOIN b# b ON %s",
          "a.id, b.id FROM a# a LEFT JOIN b# b ON %s AND b.id < 60",
          "a.id, b.id FROM a# a RIGHT JOIN b# b ON %s",
          "a.id, b.id FROM a# a FULL JOIN b# b ON %s",
          "a.k, a.t, a.d, COUNT(b.id) FROM a# a FULL JOIN b# b ON %s GROUP BY a.k, a.t, a.d",
          "a.k, a.t, a.d, COUNT(b.id) FROM a# a LEFT JOIN b# b ON %s GROUP BY a.k, a.t, a.d",
          "a.id, b.id FROM a# a JOIN b# b ON %s WHERE a.id < 12",
          "COUNT(*) FROM a# a JOIN b# b ON %s JOIN a# c ON c.k = b.k AND c.t = b.t AND c.d = b.d",
          "a.id FROM a# a WHERE EXISTS (SELECT 1 FROM b# b WHERE %s)",
          "a.id FROM a# a WHERE NOT EXISTS (SELECT 1 FROM b# b WHERE %s)",
          "a.id FROM a# a WHERE a.id < 5 OR EXISTS (SELECT 1 FROM b# b WHERE %s)",
          "a.id FROM a# a WHERE a.k NOT IN (SELECT k FROM b# b WHERE b.id < 9)");

  private final Random random = new Random(Long.getLong("partitions.seed", 8));
  private int lastId;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RANGE (k) (PARTITION VALUES LESS THAN (0), PARTITION VALUES LESS THAN (4.5), PARTITION VALUES LESS THAN (MAXVALUE))",
        "RANGE (k, t) (PARTITION VALUES LESS THAN (2, 'c'), PARTITION VALUES LESS THAN (2, MAXVALUE), PARTITION VALUES LESS THAN (MAXVALUE, 'a'))",
        "RANGE (t) SUBPARTITION BY HASH (k) SUBPARTITIONS 3 (PARTITION VALUES LESS THAN ('c'), PARTITION VALUES LESS THAN (MAXVALUE))",
        "RANGE (id) INTERVAL (17.5) (PARTITION VALUES LESS THAN (10))",
        "RANGE (d) INTERVAL (INTERVAL '1' MONTH) SUBPARTITION BY HASH (t) SUBPARTITIONS 2 (PARTITION VALUES LESS THAN (DATE '2024-01-10'))",
        "LIST (t) (PARTITION VALUES ('a', 'e'), PARTITION VALUES (NULL, 'b'), PARTITION VALUES (DEFAULT))",
        "HASH (k) PARTITIONS 6",
        "HASH (d, t) PARTITIONS 3"
      })
  void answersAreThoseOfAPlainTable(String partitioning) throws SQLException {
    for (String table : List.of("a", "b")) {
      statement.execute("CREATE TABLE " + table + "_plain " + COLUMNS);
      statement.execute(
          "CREATE TABLE " + table + "_parts " + COLUMNS + " PARTITION BY " + partitioning);
      statement.execute("CREATE INDEX %s_kt ON %s_parts (k, t) LOCAL".formatted(table, table));
      insert(table, 40);
      statement.execute("CREATE INDEX %s_d ON %s_parts (d DESC)".formatted(table, table));
    }
    for (int round = 0; round < ROUNDS; round++) {
      statement.execute("ALTER SESSION SET optimizer_features_enable = '" + any(RULES) + "'");
      change(any(List.of("a", "b")));
      for (int query = 0; query < 3; query++) {
        assertAlike("SELECT " + degree() + " */ id, k, t, d FROM a# WHERE " + condition(2));
        assertAlike(
            "SELECT /*+ INDEX(x) */ * FROM a# x WHERE " + condition(0) + " AND " + condition(1));
        assertAlike(join(partitioning));
      }
      assertAlikeWithBinds();
      assertAlike("SELECT " + degree() + " */ k, t, d, SUM(id) FROM b# GROUP BY k, t, d");
      if (round >= ROUNDS / 2) {
        maintain();
      }
    }
    close();
    open();
    assertAlike("SELECT * FROM a# UNION ALL SELECT * FROM b#");
    assertDefinitionIsRepeatable();
  }

  private void insert(String table, int rows) throws SQLException {
    StringJoiner values = new StringJoiner(", ");
    for (int row = 0; row < rows; row++) {
      values.add("(%d, %s, %s, %s)".formatted(++lastId % 90, orNull("k"), orNull("t"), value("d")));
    }
    both("INSERT INTO " + table + "# VALUES " + values);
  }

  private void change(String table) throws SQLException {
    String column = any(List.of("id", "k", "t", "d"));
    insert(table, 1 + random.nextInt(6));
    both(
        switch (random.nextInt(3)) {
          case 0 ->
              "DELETE "
                  + degree()
                  + " */ FROM "
                  + table
                  + "# WHERE MOD(id, 3) = 0 AND "
                  + condition(1);
          case 1 ->
              "UPDATE "
                  + degree()
                  + " */ "
                  + table
                  + "# SET "
                  + column
                  + " = "
                  + value(column)
                  + " WHERE MOD(id, 4) = 1 AND "
                  + condition(1);
          default ->
              "MERGE "
                  + degree()
                  + " */ INTO "
                  + table
                  + "# x USING (SELECT id, MAX(k) k, MIN(t) t, MAX(d) d FROM a_plain WHERE "
                  + condition(0)
                  + " GROUP BY id MINUS SELECT id, k, t, d FROM b_plain) y ON (x.id = y.id AND MOD(x.id, 2) = 0) WHEN MATCHED THEN UPDATE SET k = y.k, t = y.t, d = y.d + 31";
        });
  }

  /** A change that does not suit the table, or its bounds, is refused and must change nothing. */
  private void maintain() throws SQLException {
    List<String> names =
        rows("SELECT partition_name FROM user_tab_partitions WHERE table_name = 'A_PARTS'");
    String name = any(names);
    String key =
        rows("SELECT column_name FROM user_part_key_columns WHERE name = 'A_PARTS'")
            .getFirst()
            .toLowerCase(Locale.ROOT);
    if (random.nextBoolean()) {
      statement.execute("CREATE TABLE staged AS SELECT * FROM b_plain WHERE " + condition(0));
      statement.execute(
          "CREATE TABLE after AS SELECT * FROM a_plain EXCEPT ALL SELECT * FROM a_parts PARTITION ("
              + name
              + ") UNION ALL SELECT * FROM staged");
      statement.execute(
          "ALTER TABLE a_parts EXCHANGE PARTITION "
              + name
              + " WITH TABLE staged WITHOUT VALIDATION");
      statement.execute("DROP TABLE staged");
      statement.execute("DROP TABLE a_plain");
      statement.execute("RENAME after TO a_plain");
    }
    for (String change :
        List.of(
            "SPLIT PARTITION " + name + " AT (" + value(key) + ")",
            "SPLIT PARTITION " + name + " VALUES (" + value(key) + ")",
            "MERGE PARTITIONS " + any(names) + ", " + any(names),
            any(List.of("ADD PARTITION", "COALESCE PARTITION")))) {
      try {
        statement.execute("ALTER TABLE a_parts " + change);
      } catch (SQLException refusal) {
        if (refusal.getErrorCode() != 2149 && refusal.getErrorCode() / 1000 != 14) {
          throw refusal;
        }
      }
    }
  }

  private String join(String partitioning) {
    List<String> keys =
        Stream.of("id", "k", "t", "d")
            .filter(column ->
                partitioning.matches(".*[( ]" + column + "[,)].*")
                    ? random.nextInt(6) > 0
                    : random.nextInt(6) == 0)
            .map(column -> "a." + column + " = b." + column)
            .toList();
    return "SELECT %s LEADING(a b) PQ_DISTRIBUTE(b %s) %s */ %s"
        .formatted(
            degree(),
            any(DISTRIBUTIONS),
            any(
                List.of(
                    "",
                    "",
                    "SWAP_JOIN_INPUTS(b)",
                    "USE_MERGE(b)",
                    "USE_NL(b)",
                    "PX_JOIN_FILTER(b)")),
            any(JOINS).replace("%s", keys.isEmpty() ? "a.k = b.k" : String.join(" AND ", keys)));
  }

  private String condition(int depth) {
    String column = any(List.of("id", "k", "t", "d"));
    return switch (random.nextInt(depth == 0 ? 5 : 9)) {
      case 0 -> column + " IN (" + value(column) + ", " + value(column) + ")";
      case 1 -> column + " BETWEEN " + value(column) + " AND " + value(column);
      case 2 -> column + any(List.of(" IS NULL", " IS NOT NULL"));
      case 3, 4 -> column + " " + any(OPERATORS) + " " + value(column);
      case 5 -> "NOT (" + condition(depth - 1) + ")";
      default ->
          "(" + condition(depth - 1) + any(List.of(" AND ", " OR ")) + condition(depth - 1) + ")";
    };
  }

  private String value(String column) {
    return switch (column) {
      case "id" -> Integer.toString(random.nextInt(90));
      case "k" -> Double.toString((random.nextInt(18) - 4) / 2.0);
      case "t" -> any(List.of("'a'", "'b'", "'c'", "'cc'", "'e'", "'é'"));
      default -> "DATE '2024-0" + (1 + random.nextInt(4)) + any(List.of("-09'", "-10'"));
    };
  }

  private String orNull(String column) {
    return random.nextInt(8) == 0 ? "NULL" : value(column);
  }

  private String degree() {
    return "/*+ PARALLEL(" + (1 + random.nextInt(3)) + ")";
  }

  private void assertAlikeWithBinds() throws SQLException {
    String query =
        "SELECT id FROM a# WHERE k %s ? AND t %s ? AND id BETWEEN ? AND ?"
            .formatted(any(OPERATORS), any(OPERATORS));
    for (int execution = 0; execution < 3; execution++) {
      List<String> values =
          List.of(value("k"), value("t").replace("'", ""), value("id"), value("id"));
      assertEquals(
          rows(query.replace("#", "_plain"), values),
          rows(query.replace("#", "_parts"), values),
          query + values);
    }
  }

  private void assertDefinitionIsRepeatable() throws SQLException {
    String query = "SELECT DBMS_METADATA.GET_DDL('TABLE', 'A_PARTS')";
    List<String> definition = rows(query);
    statement.execute("DROP TABLE a_parts");
    statement.execute(definition.getFirst());
    assertEquals(definition, rows(query));
  }

  private void both(String change) throws SQLException {
    assertEquals(
        statement.executeUpdate(change.replace("#", "_parts")),
        statement.executeUpdate(change.replace("#", "_plain")),
        change);
  }

  private void assertAlike(String query) throws SQLException {
    assertEquals(rows(query.replace("#", "_plain")), rows(query.replace("#", "_parts")), query);
  }

  private List<String> rows(String query) throws SQLException {
    return rows(query, List.of());
  }

  /** In the order of their texts. */
  private List<String> rows(String query, List<String> binds) throws SQLException {
    try (PreparedStatement prepared = connection.prepareStatement(query)) {
      for (int index = 0; index < binds.size(); index++) {
        prepared.setString(index + 1, binds.get(index));
      }
      ResultSet result = prepared.executeQuery();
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

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
